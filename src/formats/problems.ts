import { InputError, type Localized } from '../corpus/input-error.ts';
import { STANDARD_INPUT } from './paths.ts';

export interface Place {
  path: string;
  line?: number;
}

/** Why a file, or one document of it, could not be read. */
export interface Problem extends Place {
  cause: Localized;
}

/** A fault on one line of a document that spans many. */
export class LineError extends InputError {
  readonly line: number;

  constructor(line: number, wording: Localized) {
    super(wording);
    this.line = line;
  }
}

/** Anything but an `InputError` is a bug or a cancellation, and is thrown on. */
export function problemOf(error: unknown, { path, line }: Place): Problem {
  if (!(error instanceof InputError)) throw error;
  return { path, line: error instanceof LineError ? error.line : line, cause: error.wording };
}

export function describeProblem({ path: given, line, cause }: Problem): Localized {
  const path = given === STANDARD_INPUT ? 'standard input' : given.replace(/\p{Cc}/gu, ' ');
  if (line === undefined) return { en: `${path}: ${cause.en}`, ja: `${path}: ${cause.ja}` };
  return { en: `${path}, line ${line}: ${cause.en}`, ja: `${path} ${line}行目: ${cause.ja}` };
}

/** A piece of a user's file, cut to fit in a one-line message. */
export function excerpt(text: string): string {
  const shown = text.slice(0, 40).replace(/\p{Cc}+/gu, ' ');
  return text.length > 40 ? `${shown}…` : shown;
}

/** A problem that ends the reading. Its wording already names the file. */
export class ProblemError extends InputError {
  constructor(problem: Problem) {
    super(describeProblem(problem));
  }
}
