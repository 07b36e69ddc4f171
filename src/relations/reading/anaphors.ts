/** Definite noun phrases and pronouns (paper, section 3.3), found and resolved in one pass through the text. */
import { textOf } from '../../corpus/span.ts';
import type { Analysis, NamedEntity } from '../../language/analysis.ts';
import type { Anaphor } from '../explanation.ts';
import { describe, Memory, resolve } from './referents.ts';
import { type Surface, surfaceOf } from './surface.ts';
import { isPersonClass } from './word-classes.ts';

/** A name, or an anaphor that stands for one: the same mention's id, entity and type at the anaphor's place. */
export interface Reference extends NamedEntity {
  referent?: NamedEntity;
}

/** Anaphors that may begin a compound, as in 同国出身. */
const COMPOUNDING = /^(?:同[国市県町村州地社党]|現地|両国)$/;
const TAKING_OFFICE = /^(?:なる|する|務める|就任|就く|選ぶ)$/;

/** Whether a bunsetsu describes someone and so refers to no one: 首相の小泉, 米国の大統領, 首相になる, 健と葵の二人. */
function isDescription(analysis: Analysis, surface: Surface, index: number, nextName?: NamedEntity): boolean {
  const { tokens, phrases } = analysis;
  const { firstToken, headToken, head } = phrases[index];
  const particle = surface.particles[index];
  const modifier = phrases[index - 1]?.head === index ? surface.particles[index - 1] : undefined;
  if (/^[両\d二三]/.test(tokens[firstToken].surface)) return head < 0 || modifier === 'の' || modifier === '';
  if (!isPersonClass(surface.classAt(headToken))) return false;
  if (head < 0 || modifier === 'の' || particle === '' || particle === 'で') return true;
  if (particle === 'の') return nextName?.type === 'PERSON' && nextName.phrase === index + 1;
  return /^[にをと]$/.test(particle) && TAKING_OFFICE.test(tokens[phrases[head].firstToken].lemma);
}

/** The tokens of a bunsetsu that may be an anaphor, with a この or その before it. */
function nounOf({ tokens, phrases }: Analysis, index: number): { firstToken: number; endToken: number } {
  const { firstToken, headToken } = phrases[index];
  if (/^[こそ]の$/.test(tokens[firstToken - 1]?.surface ?? ''))
    return { firstToken: firstToken - 1, endToken: headToken + 1 };
  const first =
    firstToken < headToken && tokens[firstToken].pos.startsWith('記号') ? firstToken + 1 : firstToken;
  const isCompound =
    first < headToken && COMPOUNDING.test(tokens[first].surface) && tokens[first + 1].surface !== '時間';
  return { firstToken: first, endToken: (isCompound ? first : headToken) + 1 };
}

/** The names of a text and the anaphors that stand for them, in reading order. */
export function referencesOf(analysis: Analysis, surface: Surface): Reference[] {
  const { text, tokens, mentions, phrases } = analysis;
  const references: Reference[] = [];
  const memory = new Memory();

  function addAnaphors(phrase: number): void {
    const noun = nounOf(analysis, phrase);
    const span = { start: tokens[noun.firstToken].start, end: tokens[noun.endToken - 1].end };
    for (const { name } of resolve(textOf(text, span), phrase, analysis, surface, memory)) {
      const anaphor = {
        ...name,
        ...span,
        ...noun,
        sentence: phrases[phrase].sentence,
        phrase,
        referent: name,
      };
      references.push(anaphor);
      memory.note(anaphor, name);
    }
  }

  let next = 0;
  phrases.forEach(({ headToken }, phrase) => {
    const nextName = mentions.at(next);
    const isNameless =
      (nextName?.firstToken ?? Infinity) > headToken && tokens[headToken].pos.startsWith('名詞');
    if (isNameless && !isDescription(analysis, surface, phrase, nextName)) addAnaphors(phrase);
    for (; next < mentions.length && mentions[next].phrase <= phrase; next++) {
      references.push(mentions[next]);
      const known = memory.note(mentions[next]);
      if (known.name.type === 'PERSON') describe(analysis, surface, known);
    }
  });
  return references;
}

/** The anaphors of a text. One that means several entities, such as 両氏, comes once for each. */
export function anaphorsOf(analysis: Analysis): Anaphor[] {
  return referencesOf(analysis, surfaceOf(analysis)).flatMap(({ start, end, referent }) =>
    referent ? { start, end, referent } : [],
  );
}
