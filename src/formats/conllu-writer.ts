import type { Analysis } from '../language/analysis.ts';
import { SPACE_ESCAPES } from './conllu-reader.ts';
import { chunkedSentences, type Chunk, type Word } from './words.ts';

/** IPADIC's parts of speech as universal ones. The first that matches counts. */
const UNIVERSAL_TAGS: [RegExp, string][] = [
  [/^名詞-固有名詞/, 'PROPN'],
  [/^名詞-代名詞/, 'PRON'],
  [/^名詞-数/, 'NUM'],
  [/^(名詞|接頭詞)/, 'NOUN'],
  [/^(助動詞|動詞-(非自立|接尾))/, 'AUX'],
  [/^動詞/, 'VERB'],
  [/^形容詞/, 'ADJ'],
  [/^副詞/, 'ADV'],
  [/^連体詞/, 'DET'],
  [/^接続詞/, 'CCONJ'],
  [/^助詞-接続助詞/, 'SCONJ'],
  [/^助詞-終助詞/, 'PART'],
  [/^助詞/, 'ADP'],
  [/^(感動詞|フィラー)/, 'INTJ'],
  [/^記号-(句点|読点|括弧)/, 'PUNCT'],
  [/^記号/, 'SYM'],
];

/** How a word hangs on the content word of its own bunsetsu. */
const INNER_RELATIONS = new Map([
  ['ADP', 'case'],
  ['SCONJ', 'mark'],
  ['PART', 'mark'],
  ['AUX', 'aux'],
  ['VERB', 'aux'],
  ['PUNCT', 'punct'],
]);

const universalTag = ({ token }: Word) =>
  UNIVERSAL_TAGS.find(([pattern]) => pattern.test(token.pos))?.[1] ?? 'X';

const escapeSpaces = (spaces: string) => spaces.replace(/\s/g, (space) => SPACE_ESCAPES.get(space) ?? space);

export function writeConllu(analysis: Analysis, title: string, number: number): string {
  const sentences = chunkedSentences(analysis);
  const blocks = sentences.map((chunks, index) => {
    const words = chunks.flatMap((chunk) => chunk.words);
    const text = words.map(({ form, space }) => form + (space && ' ')).join('');
    const lines = wordLines(chunks, analysis.text, index === 0);
    return `# sent_id = ${number}-${index + 1}\n# text = ${text.trimEnd()}\n${lines.join('\n')}\n\n`;
  });
  return `# newdoc id = ${title.replace(/\s/g, ' ').trim() || number}\n${blocks.join('')}`;
}

/** Bunsetsu dependencies have no labels, so between bunsetsu the relation is the unspecified `dep`. */
function wordLines(chunks: Chunk[], text: string, opensText: boolean): string[] {
  let count = 0;
  const firstIds = chunks.map(({ words }) => (count += words.length) - words.length + 1);
  const contentId = (chunk: number) => firstIds[chunk] + chunks[chunk].content;
  // A sentence may have only one root.
  const root = chunks.findLastIndex(({ head }) => head < 0);

  return chunks.flatMap(({ words, content, head, kind }, chunk) =>
    words.map((word, index) => {
      const { form, token, tag, space, start, end } = word;
      const id = firstIds[chunk] + index;
      const upos = universalTag(word);
      const outer = chunk === root ? [0, 'root'] : [contentId(head < 0 ? root : head), 'dep'];
      const arc = index === content ? outer : [contentId(chunk), INNER_RELATIONS.get(upos) ?? 'compound'];
      const isPlainSpace = space === ' ' && end + 1 < text.length;
      const misc = [
        opensText && id === 1 && start > 0 && `SpacesBefore=${escapeSpaces(text.slice(0, start))}`,
        space === '' ? 'SpaceAfter=No' : !isPlainSpace && `SpacesAfter=${escapeSpaces(space)}`,
        `BunsetuBILabel=${index === 0 ? 'B' : 'I'}`,
        index === content && kind !== 'D' && `BunsetuDepType=${kind}`,
        tag && `NE=${tag}`,
      ];
      const lemma = token.lemma.replace(/\s/g, '') || '_';
      return [id, form, lemma, upos, token.pos, '_', ...arc, '_', misc.filter(Boolean).join('|')].join('\t');
    }),
  );
}
