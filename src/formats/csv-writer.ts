import Papa from 'papaparse';
import type { CorpusDocument, Judgement, Link, Mention } from '../corpus/document.ts';
import { labelsOf } from '../corpus/labels.ts';
import { byPosition, textOf } from '../corpus/span.ts';
import { agreedJudgements } from './agreed.ts';

const COLUMNS =
  'document,name1,type1,name2,type2,word,relation,source,annotator,score,note,context,start1,end1,start2,end2';

/** Excel reads a file as UTF-8 only after a byte order mark. */
export const TUPLES_HEADER = `\ufeff${COLUMNS}\r\n`;

/** Japanese Excel also takes the full-width signs for the start of a formula. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/** A row for each agreed relation, and for each suggestion on a pair that nobody has judged. */
export function writeTuples(doc: CorpusDocument): string {
  const { title, text, suggestions = [] } = doc;
  const mentions = new Map(doc.mentions?.map((mention) => [mention.id, mention]));
  const labels = labelsOf(doc);
  const links: (Link & Partial<Judgement> & { score?: number })[] = [
    ...agreedJudgements(doc).related,
    ...suggestions,
  ];
  const rows = links.flatMap(({ from, to, word, type, annotator, score, note }) => {
    const [first, second] = [mentions.get(from), mentions.get(to)];
    if (!first || !second || (score !== undefined && labels.verdictOn(first, second))) return [];
    const names = [first, second].flatMap((mention) => [textOf(text, mention), mention.type]);
    const origin = [score === undefined ? 'judgement' : 'suggestion', annotator, score, note];
    const offsets = [first.start, first.end, second.start, second.end];
    return [
      [
        title,
        ...names,
        word && textOf(text, word),
        type,
        ...origin,
        contextOf(text, first, second),
        ...offsets,
      ],
    ];
  });
  return rows.length > 0 ? `${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n` : '';
}

const REACH = 40;

/** Both names with a little of the text around them, and a long middle folded. */
function contextOf(text: string, a: Mention, b: Mention): string {
  const [first, second] = [a, b].sort(byPosition);
  const [start, end] = [Math.max(0, first.start - REACH), second.end + REACH];
  const isFar = second.start - first.end > 3 * REACH;
  const pieces = isFar
    ? [text.slice(start, first.end + REACH), text.slice(second.start - REACH, end)]
    : [text.slice(start, end)];
  // A cut can leave half of a character behind.
  return pieces
    .join(' … ')
    .replace(/\p{Cs}/gu, '')
    .replace(/\s+/g, ' ');
}
