import type { Phrase } from '../corpus/document.ts';
import type { Span } from '../corpus/span.ts';
import type { Line } from './input-file.ts';
import { kindOf } from './parse-builder.ts';
import { LineError } from './problems.ts';

/** KNP's unit below the bunsetsu: one content word and what hangs on it. */
export interface BasePhrase extends Span {
  /** Where its particles and punctuation begin. */
  contentEnd: number;
  isVerb: boolean;
  bunsetsu: number;
  tags: string;
}

/** A sentence as the file has it. Its spans count from its own start, without its parentheses. */
export interface KnpSentence {
  id: string;
  text: string;
  bunsetsu: (Phrase & { line: number })[];
  basePhrases: BasePhrase[];
  /** Present when it is a parenthesis cut out of the sentence before, at this count of characters. */
  aside?: { position: number; open: string; close: string };
}

export const SENTENCE_ID = /^# S-ID:(\S*)/;
const UNIT = /^([*+]) (?:\d+ )?(-?\d+)([DPIA])(?: (.*))?$/s;
const MORPHEME =
  /^((?:\\ |[^ ]){1,300}| ) (?:(?:\\ |[^ ]){1,300}| ) (?:(?:\\ |[^ ]){1,300}| ) ([^ ]+) (?:\d+|\*) [^ ]+ /;
const FUNCTION_WORD = /^(助詞|助動詞|判定詞|特殊)$/;

export function readKnpSentences(lines: Line[]): KnpSentence[] {
  const sentences: KnpSentence[] = [];
  let sentence: KnpSentence | undefined;
  for (const { line, content } of lines) {
    if (content.trim() === '' || content.startsWith(';;')) continue;
    if (content.trimEnd() === 'EOS') {
      sentence = undefined;
      continue;
    }
    const isHeader = SENTENCE_ID.test(content);
    if (!sentence || isHeader) sentences.push((sentence = openSentence(isHeader ? content : '')));
    if (!isHeader) addLine(sentence, content, line);
  }
  return sentences;
}

function openSentence(header: string): KnpSentence {
  const field = (name: string) => new RegExp(` ${name}:(\\S*)`).exec(header)?.[1];
  const position = Number(field('括弧位置'));
  const aside =
    position >= 0 ? { position, open: field('括弧始') ?? '', close: field('括弧終') ?? '' } : undefined;
  return { id: SENTENCE_ID.exec(header)?.[1] ?? '', text: '', bunsetsu: [], basePhrases: [], aside };
}

function addLine(sentence: KnpSentence, content: string, line: number): void {
  const { bunsetsu, basePhrases } = sentence;
  const empty = { start: sentence.text.length, end: sentence.text.length };
  const [, level, head, kind, tags = ''] = UNIT.exec(content.trimEnd()) ?? [];
  if (level === '*') bunsetsu.push({ ...empty, head: Number(head), kind: kindOf(kind), line });
  if (level === '+')
    basePhrases.push({ ...empty, contentEnd: empty.end, isVerb: false, bunsetsu: bunsetsu.length - 1, tags });
  if (level) return;

  const [, surface, partOfSpeech] = MORPHEME.exec(content) ?? [];
  if (surface === undefined || bunsetsu.length === 0) {
    if (content.startsWith('#')) return;
    throw new LineError(line, {
      en: 'This is not a bunsetsu, a base phrase, a morpheme or EOS. Use the output of "knp -tab".',
      ja: '文節・基本句・形態素・EOSのどの行でもありません。「knp -tab」の出力を使ってください。',
    });
  }
  sentence.text += surface.replace(/\\[␣ ]/g, ' ');
  bunsetsu[bunsetsu.length - 1].end = sentence.text.length;
  const phrase = basePhrases.at(-1);
  if (!phrase) return;
  phrase.end = sentence.text.length;
  if (!FUNCTION_WORD.test(partOfSpeech)) phrase.contentEnd = phrase.end;
  phrase.isVerb ||= partOfSpeech === '動詞';
}
