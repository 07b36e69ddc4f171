import type { Phrase, Zero } from '../corpus/document.ts';
import type { Span } from '../corpus/span.ts';
import { Coreference } from './coreference.ts';
import { plainDraft, type Draft, type DraftMention, type Entry } from './draft.ts';
import type { TextFile } from './input-file.ts';
import { stemOf } from './paths.ts';
import { readKnpSentences, SENTENCE_ID, type BasePhrase, type KnpSentence } from './knp-sentences.ts';
import { appendPhrases, documentLines } from './parse-builder.ts';

/** A sentence, and where each of its UTF-16 units stands in the document's text. */
interface Placed extends KnpSentence {
  offsets: number[];
}

/** A base phrase in its document. `content` is without its particles. */
interface Unit {
  phrase: BasePhrase;
  sentence: Placed;
  content: Span;
}

const NAME_TAG = /<NE:([^:<>]+):([^<>]+)>|<ne type="([^"]+)" target="([^"]+)"/g;
const RELATION_TAG = /<rel type="([^"]+)"( mode="[^"]*")? target="[^"]*" sid="([^"]*)" id="(\d+)"/g;

export const looksLikeKnp = (opening: string): boolean =>
  /^# S-ID:|^\* -?\d+[DPIA]\b.*\r?\n\+ -?\d/m.test(opening);

/** Sentence ids are a document's id and short numbers: wiki00100886-00-01, w201106-0000060050-1. */
const documentIdOf = (content: string) =>
  SENTENCE_ID.exec(content)?.[1].replace(/^\d+$|(-\d{1,4}){1,4}$/, '');

export function* knpEntries(file: TextFile): Generator<Entry> {
  let current: string | undefined;
  function startsDocument(content: string): boolean {
    const previous = current;
    current = documentIdOf(content) ?? current;
    return previous !== undefined && current !== previous;
  }
  for (const lines of documentLines(file, startsDocument)) {
    const header = lines.find(({ content }) => SENTENCE_ID.test(content));
    const title = documentIdOf(header?.content ?? '') || stemOf(file.path);
    yield { line: lines[0].line, read: () => readDocument(readKnpSentences(lines), title) };
  }
}

function readDocument(given: KnpSentence[], title: string): Draft {
  const placed = given.map((sentence): Placed => ({ ...sentence, offsets: [] }));
  const { text, sentences, phrases } = layOut(placed);
  const units = new Map<string, Unit>();
  for (const sentence of placed) {
    for (const [index, phrase] of sentence.basePhrases.entries()) {
      const end = phrase.contentEnd > phrase.start ? phrase.contentEnd : phrase.end;
      if (end === phrase.start) continue;
      units.set(`${sentence.id} ${index}`, {
        phrase,
        sentence,
        content: spanIn(sentence, phrase.start, end),
      });
    }
  }
  const targetsOf = ({ phrase }: Unit, types: string[]) =>
    Array.from(phrase.tags.matchAll(RELATION_TAG)).flatMap(([, type, , sentenceId, index]) =>
      types.includes(type) ? (units.get(`${sentenceId} ${index}`) ?? []) : [],
    );

  const coreference = new Coreference<Unit>();
  for (const unit of units.values()) {
    const targets = targetsOf(unit, ['=', '=構']);
    // A phrase with several referents, such as 両国, is none of them.
    if (targets.length === 1) coreference.join(targets[0], unit);
  }
  const rootOf = (unit: Unit) => coreference.rootOf(unit) ?? unit;
  const chains = Map.groupBy(units.values(), rootOf);
  const chainOf = (unit: Unit) => chains.get(rootOf(unit)) ?? [];

  const zeros = [...units.values()].flatMap(
    (unit) => zeroAt(unit, [...new Set(targetsOf(unit, ['ガ']).flatMap(chainOf))]) ?? [],
  );
  const mentions = namesOf([...units.values()], coreference);
  return { ...plainDraft(title, text), format: 'knp', sentences, phrases, mentions, zeros };
}

const spanIn = ({ offsets }: Placed, start: number, end: number): Span => ({
  start: offsets[start],
  end: offsets[end - 1] + 1,
});

/** Writes the text with its parentheses put back, each riding in the bunsetsu that it follows. */
function layOut(placed: Placed[]): { text: string; sentences: Span[]; phrases: Phrase[] } {
  const groups: Placed[][] = [];
  for (const sentence of placed) {
    if (sentence.aside && groups.length > 0) groups[groups.length - 1].push(sentence);
    else if (sentence.text !== '') groups.push([sentence]);
  }
  let text = '';
  const sentences: Span[] = [];
  const phrases: Phrase[] = [];
  for (const [main, ...asides] of groups) {
    const start = text.length;
    text += interleave(main, asides, start);
    sentences.push({ start, end: text.length });
    const edge = (offset: number) => (offset === 0 ? start : (main.offsets[offset] ?? text.length));
    appendPhrases(
      phrases,
      main.bunsetsu.map((unit) => ({ ...unit, start: edge(unit.start), end: edge(unit.end) })),
    );
  }
  return { text, sentences, phrases };
}

/** One whole sentence that starts at `start`. Fills in the offsets of its parts. */
function interleave(main: Placed, asides: Placed[], start: number): string {
  let [text, characters] = ['', 0];
  function write(piece: string, owner?: Placed): void {
    for (let index = 0; index < piece.length; index++) owner?.offsets.push(start + text.length + index);
    text += piece;
    characters += Array.from(piece).length;
  }
  const waiting = asides.toSorted((a, b) => (a.aside?.position ?? 0) - (b.aside?.position ?? 0)).reverse();
  function writeAsides(limit: () => number): void {
    for (let next = waiting.at(-1); next?.aside && next.aside.position <= limit(); next = waiting.at(-1)) {
      write(next.aside.open);
      write(next.text, waiting.pop());
      write(next.aside.close);
    }
  }
  for (const character of main.text) {
    writeAsides(() => characters);
    write(character, main);
  }
  writeAsides(() => Infinity);
  return text;
}

/** A name's tag sits on its last base phrase. */
function namesOf(units: Unit[], coreference: Coreference<Unit>): DraftMention[] {
  const mentions: DraftMention[] = [];
  const entities = new Map<string, number>();
  for (const unit of units) {
    const { phrase, sentence } = unit;
    for (const tag of phrase.tags.matchAll(NAME_TAG)) {
      const [type, name] = tag.slice(1).filter(Boolean);
      const from = Math.max(0, phrase.start - name.length + 1);
      const found = sentence.text.slice(from, phrase.end).lastIndexOf(name);
      if (found < 0) continue;
      const root = coreference.rootOf(unit);
      const key = root && `${root.content.start} ${type}`;
      if (key && !entities.has(key)) entities.set(key, entities.size);
      const span = spanIn(sentence, from + found, from + found + name.length);
      mentions.push({ ...span, id: mentions.length, type, entity: key ? entities.get(key) : undefined });
    }
  }
  return mentions;
}

/** A verb has a zero subject when no phrase that refers to its subject depends on it or is modified by it. */
function zeroAt({ phrase, sentence, content }: Unit, subjects: Unit[]): Zero | undefined {
  if (!phrase.isVerb || sentence.aside) return undefined;
  const headOf = ({ bunsetsu }: BasePhrase) => sentence.bunsetsu[bunsetsu]?.head;
  const isOvert = ({ phrase: subject, sentence: its }: Unit) =>
    its === sentence &&
    ([subject.bunsetsu, headOf(subject)].includes(phrase.bunsetsu) || headOf(phrase) === subject.bunsetsu);
  const antecedents = subjects.map((subject) => subject.content).filter(({ end }) => end <= content.start);
  return antecedents.length > 0 && !subjects.some(isOvert)
    ? { ...content, case: 'ga', antecedents }
    : undefined;
}
