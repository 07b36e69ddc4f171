import type { CorpusDocument, Mention, Phrase } from '../corpus/document.ts';
import type { TypePair } from '../corpus/entity-types.ts';
import { InputError } from '../corpus/input-error.ts';
import { byPosition, type Span } from '../corpus/span.ts';
import { groupEntities } from '../language/names/entities.ts';
import type { Draft, DraftMention } from './draft.ts';
import { checkDocumentLength, checkNameDepth } from './limits.ts';

export interface ImportedDocument extends CorpusDocument {
  /** The file's own id for it and label for each mention id, so that output can speak the input's terms. */
  given?: { id?: string | number; labels: Map<number, string>; path?: string };
}

/** Refuses a draft that the rest of the product could not rely on. Its spans are checked with its offsets. */
export function checkDraft({ text, mentions = [], sentences = [], phrases = [] }: Draft): void {
  checkDocumentLength(text.length);
  if (text.trim() === '') {
    throw new InputError({
      en: 'The text is empty. Add some text or leave it out.',
      ja: '本文が空です。本文を入れるか、この文書を取り除いてください。',
    });
  }
  const covered = mentions.reduce(
    (sum, { start, end }) => sum + Math.max(0, Math.min(end - start, text.length)),
    0,
  );
  checkNameDepth(covered / text.length);
  if (!isInOrder(sentences) || !isInOrder(phrases)) {
    throw new InputError({
      en: 'Sentences or bunsetsu overlap or are out of order. List them in reading order.',
      ja: '文または文節が重なっているか、順序が乱れています。本文の順に並べてください。',
    });
  }
  if (phrases.some(({ head }) => head < -1 || head >= phrases.length)) {
    throw new InputError({
      en: 'A bunsetsu depends on one that is not there. Correct its head.',
      ja: '存在しない文節に係っている文節があります。係り先を修正してください。',
    });
  }
}

const isInOrder = (spans: Span[]) =>
  spans.every((span, index) => index === 0 || spans[index - 1].end <= span.start);

/** Published corpora have the odd bunsetsu that depends on itself. It becomes a root. */
export function withoutCycles(given: Phrase[]): Phrase[] {
  const phrases = [...given];
  const firstReachedFrom = new Int32Array(phrases.length).fill(-1);
  for (const start of phrases.keys()) {
    for (let at = start; firstReachedFrom[at] === -1; at = phrases[at].head) {
      firstReachedFrom[at] = start;
      if (firstReachedFrom[phrases[at].head] === start) phrases[at] = { ...phrases[at], head: -1 };
    }
  }
  return phrases;
}

/** Turns a draft whose offsets are in UTF-16 units into a document that is not yet done. */
export function documentOf(draft: Draft, path: string, typeOf: (label: string) => string): ImportedDocument {
  const { title, text, id, mentions, sentences, phrases, zeros, judgements, suggestions } = draft;
  return {
    title,
    text,
    ...(mentions && { mentions: settleMentions(text, mentions, typeOf) }),
    ...(sentences?.length && { sentences }),
    ...(phrases?.length && { phrases: withoutCycles(phrases) }),
    ...(zeros && { zeros }),
    ...(suggestions?.length && { suggestions }),
    judgements,
    completions: [],
    given: { id, path, labels: new Map(mentions?.map((mention) => [mention.id, mention.type])) },
  };
}

/** A mention that the file puts in no entity joins those of the same name. */
function settleMentions(text: string, given: DraftMention[], typeOf: (label: string) => string): Mention[] {
  const mentions = given
    .map(({ id, start, end, type, entity = -1 }) => ({ id, start, end, type: typeOf(type), entity }))
    .sort(byPosition);
  if (mentions.every(({ entity }) => entity >= 0)) return mentions;

  const groups = groupEntities(text, mentions);
  const entityOfGroup = new Map<number, number>();
  let free = 0;
  for (const [index, { entity }] of mentions.entries()) {
    if (entity >= 0 && !entityOfGroup.has(groups[index])) entityOfGroup.set(groups[index], entity);
    free = Math.max(free, entity + 1);
  }
  for (const [index, mention] of mentions.entries()) {
    if (mention.entity < 0) mention.entity = entityOfGroup.get(groups[index]) ?? free + groups[index];
  }
  return mentions;
}

/** The type pairs that these documents have judgements for. */
export function judgedTypePairs(documents: CorpusDocument[]): TypePair[] {
  const pairs = new Map<string, TypePair>();
  for (const { mentions, judgements } of documents) {
    const types = new Map(mentions?.map(({ id, type }) => [id, type]));
    for (const { from, to } of judgements) {
      // In reverse order of the alphabet, so that PERSON comes before LOCATION.
      const [second = '', first = ''] = [types.get(from) ?? '', types.get(to) ?? ''].sort();
      pairs.set(`${first}\n${second}`, [first, second]);
    }
  }
  return [...pairs.values()];
}

export function markDone(doc: CorpusDocument, annotators: string[], typePairs: readonly TypePair[]): void {
  const mentions = doc.mentions?.map(({ id }) => id);
  if (!mentions || typePairs.length === 0) return;
  doc.completions = annotators.map((annotator) => ({ annotator, typePairs, mentions }));
}
