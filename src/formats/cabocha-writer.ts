import Papa from 'papaparse';
import type { Analysis } from '../language/analysis.ts';
import { chunkedSentences, type Chunk, type Word } from './words.ts';
import { escapeXml } from './xml.ts';

/** One document as `cabocha -f1 -n1` writes it, under the two lines with which ChaKi marks a document. */
export function writeCaboCha(analysis: Analysis, title: string, number: number): string {
  const heading = `#! DOCID\t${number}\t<Title>${escapeXml(title.replace(/\s/g, ' '))}</Title>\n#! DOC ${number}\n`;
  return heading + chunkedSentences(analysis).map(sentenceLines).join('');
}

function sentenceLines(chunks: Chunk[]): string {
  const words = chunks.flatMap((chunk) => chunk.words);
  const following = new Map(words.map((word, index) => [word, words.at(index + 1)]));
  const lines = chunks.flatMap(({ words: own, content, head, kind }, index) => {
    const tokens = own.map((word) => tokenLines(word, following.get(word)));
    const placeOf = (word: number) => tokens.slice(0, word).flat().length;
    const functional = Math.max(
      content,
      own.findLastIndex(({ token }) => /^助(詞|動詞)/.test(token.pos)),
    );
    return [
      `* ${index} ${head}${kind} ${placeOf(content)}/${placeOf(functional)} 0.000000`,
      ...tokens.flat(),
    ];
  });
  // A bare EOS is an empty line of the input.
  const breaks = words[words.length - 1].space.match(/\r\n?|\n/g)?.length ?? 0;
  return `${lines.join('\n')}\n${'EOS\n'.repeat(1 + breaks)}`;
}

/** The word in IPADIC's columns, and then any space after it as a token of its own. */
function tokenLines({ form, token, tag = 'O', space }: Word, next?: Word): string[] {
  const levels = [...token.pos.split('-'), '*', '*', '*'].slice(0, 4);
  const features = Papa.unparse([[...levels, '*', token.form || '*', token.lemma.replace(/\s/g, '') || '*']]);
  const line = `${form}\t${features}\t${tag}`;
  const spaces = space.replace(/[\r\n]/g, '').replaceAll('\t', ' ');
  const spaceTag = next?.tag?.startsWith('I-') ? next.tag : 'O';
  return spaces === '' ? [line] : [line, `${spaces}\t記号,空白,*,*,*,*,*\t${spaceTag}`];
}
