import { plainDocument, type CorpusDocument, type Judgement, type Mention } from '../corpus/document.ts';
import { PERSON_LOCATION } from '../corpus/entity-types.ts';
import { InputError, type Localized } from '../corpus/input-error.ts';
import { MODEL_LABELLED } from '../corpus/labels.ts';
import { indexAt, textOf, type Span } from '../corpus/span.ts';
import { splitSentences } from '../language/sentences.ts';

/** A text without its brackets. `line` numbers it in the source, for errors. */
interface MarkedText {
  line: number;
  text: string;
  sentences: Span[];
  mentions: Mention[];
}

const MENTION = /(\{[^{}[\]<>]+\}|\[[^{}[\]<>]+\]|<[^{}[\]<>]+>)/;
const BRACKET = /[{}[\]<>]/;
const TYPE_OF_BRACKET: Record<string, string> = { '{': 'PERSON', '[': 'LOCATION', '<': 'ORGANIZATION' };

/**
 * Reads the notation of the project's own labelled texts, one to a line (see data/README.md):
 *
 *     # A title for the texts below
 *     {森野葵}は<青葉社>の記者だ。{森野=森野葵}は[金沢]に住む。 | 森野葵 金沢:住む
 *
 * Each comes out model-labelled and done for persons and locations: an unlisted pair is unrelated.
 */
export function parseMarkup(source: string): CorpusDocument[] {
  const documents: CorpusDocument[] = [];
  let title = '';
  for (const [index, row] of source.split('\n').entries()) {
    const content = row.trim();
    if (content.startsWith('#')) title = content.slice(1).trim();
    else if (content !== '') documents.push(parseDocument(title, content, index + 1));
  }
  return documents;
}

function parseDocument(title: string, content: string, line: number): CorpusDocument {
  const [body, ...groups] = content.split('|').map((part) => part.trim());
  const marked = parseMentions(body, line);
  const ids = marked.mentions.map(({ id }) => id);
  return {
    ...plainDocument(title, marked.text),
    mentions: marked.mentions,
    judgements: groups.flatMap((group) => parseGroup(marked, group)),
    completions: [{ annotator: MODEL_LABELLED, typePairs: PERSON_LOCATION, mentions: ids }],
  };
}

function parseMentions(body: string, line: number): MarkedText {
  const mentions: Mention[] = [];
  const entities = new Map<string, number>();
  let text = '';
  // Splitting on a capturing pattern leaves the mentions at the odd places.
  for (const [index, piece] of body.split(MENTION).entries()) {
    if (index % 2 === 0) {
      text += piece;
      continue;
    }
    const type = TYPE_OF_BRACKET[piece[0]];
    const [name, fullName = name] = piece.slice(1, -1).split('=');
    const key = `${type} ${fullName}`;
    const entity = entities.get(key) ?? entities.size;
    entities.set(key, entity);
    mentions.push({ id: mentions.length, type, entity, start: text.length, end: text.length + name.length });
    text += name;
  }
  if (BRACKET.test(text)) {
    throw errorAt(line, {
      en: 'A bracket has no partner. Close it or remove it.',
      ja: '括弧の対応が取れていません。閉じるか削除してください。',
    });
  }
  return { line, text, sentences: splitSentences(text), mentions };
}

/** `森野,林 金沢:住む 富山` relates each name of the first field to each later field. */
function parseGroup(marked: MarkedText, group: string): Judgement[] {
  const [subjects, ...targets] = group.split(/ +/);
  if (targets.length === 0) {
    throw errorAt(marked.line, {
      en: `"${group}" is not a pair. Write a person, a space and a place.`,
      ja: `「${group}」はペアになっていません。人名、空白、地名の順に書いてください。`,
    });
  }
  return subjects.split(',').flatMap((subject) => targets.map((target) => relate(marked, subject, target)));
}

function relate(marked: MarkedText, subject: string, target: string): Judgement {
  const [place, word] = target.split(':');
  const to = findMention(marked, place);
  const named = findMention(marked, subject);
  const coreferent = marked.mentions.filter(({ entity }) => entity === named.entity);
  const from = subject.includes('#') ? named : bestPlaced(marked.sentences, coreferent, to);
  return {
    from: from.id,
    to: to.id,
    ...(word && { word: findWord(marked, word, to) }),
    verdict: 'related',
    annotator: MODEL_LABELLED,
  };
}

/** `金沢` is the first mention so written, `金沢#2` the second. */
function findMention({ line, text, mentions }: MarkedText, reference: string): Mention {
  const [name, ordinal = '1'] = reference.split('#');
  const found = mentions.filter((mention) => textOf(text, mention) === name)[Number(ordinal) - 1];
  if (found) return found;
  throw errorAt(line, {
    en: `"${reference}" is not a mention of this text. Put it in brackets there.`,
    ja: `「${reference}」という言及が本文にありません。本文中で括弧で囲んでください。`,
  });
}

function findWord({ line, text, sentences }: MarkedText, word: string, place: Span): Span {
  const occurrences: Span[] = [];
  for (let start = text.indexOf(word); start >= 0; start = text.indexOf(word, start + 1)) {
    occurrences.push({ start, end: start + word.length });
  }
  if (occurrences.length === 0) {
    throw errorAt(line, {
      en: `The relation word "${word}" is not in the text. Write it as it stands there.`,
      ja: `関係語「${word}」が本文にありません。本文と同じ表記で書いてください。`,
    });
  }
  // Japanese puts the governing word after the name.
  const following = occurrences.find(
    (span) => span.start >= place.end && shareSentence(sentences, span, place),
  );
  return following ?? bestPlaced(sentences, occurrences, place);
}

/** Of ordered spans, the nearest in the anchor's sentence, or else the last before it, or else the first. */
function bestPlaced<T extends Span>(sentences: Span[], spans: T[], anchor: Span): T {
  const beside = spans.filter((span) => shareSentence(sentences, span, anchor));
  const candidates = beside.length > 0 ? beside : spans;
  return candidates.findLast((span) => span.start < anchor.start) ?? candidates[0];
}

function shareSentence(sentences: Span[], a: Span, b: Span): boolean {
  return indexAt(sentences, a.start) === indexAt(sentences, b.start);
}

function errorAt(line: number, { en, ja }: Localized): InputError {
  return new InputError({ en: `Line ${line}: ${en}`, ja: `${line}行目: ${ja}` });
}
