import type { Draft, Entry } from './draft.ts';
import type { Line, TextFile } from './input-file.ts';
import { stemOf } from './paths.ts';
import { documentLines, kindOf, ParseBuilder } from './parse-builder.ts';
import { LineError } from './problems.ts';
import { unescapeXml } from './xml.ts';

const CHUNK = /^\* +\d+ +(-?\d+)([A-Z]*)(?: |$)/;
/** ChaKi's extension, which is the only way to mark a document. */
const DOCUMENT = /^#! DOC\s+(\d+)/;
const TITLE = /^#! DOCID\s+(\d+)\s.*?<Title>([^<]*)<\/Title>/gm;

export const looksLikeCaboCha = (opening: string): boolean => /^\* +0 +-?\d+[A-Z]/m.test(opening);

export function* caboChaEntries(file: TextFile): Generator<Entry> {
  const titles = new Map(Array.from(file.text.matchAll(TITLE), ([, id, title]) => [id, unescapeXml(title)]));
  for (const lines of documentLines(file, (content) => DOCUMENT.test(content))) {
    const body = lines.filter(({ content }) => content.trim() !== '' && !content.startsWith('#! '));
    const id = DOCUMENT.exec(lines[0].content)?.[1];
    const title = id === undefined ? stemOf(file.path) : (titles.get(id) ?? `${stemOf(file.path)}-${id}`);
    if (body.length > 0) yield { line: lines[0].line, read: () => readDocument(body, title) };
  }
}

function readDocument(lines: Line[], title: string): Draft {
  const builder = new ParseBuilder();
  for (const { line, content } of lines) {
    const chunk = CHUNK.exec(content);
    if (chunk) builder.startPhrase(Number(chunk[1]), kindOf(chunk[2]), line);
    else if (content.trimEnd() === 'EOS') {
      // CaboCha answers an empty line with a bare EOS.
      if (!builder.endSentence()) builder.addSpace('\n');
    } else {
      // Output that was copied from a web page has spaces for tabs.
      const [surface, features, tag] = content.split(content.includes('\t') ? '\t' : / +/);
      if (!surface || !features) throw notCaboCha(line);
      builder.addToken(surface, tag?.trim());
    }
  }
  return builder.draft('cabocha', title);
}

function notCaboCha(line: number): LineError {
  return new LineError(line, {
    en: 'This is not a chunk, a token or EOS. Use the output of "cabocha -f1".',
    ja: '文節・形態素・EOSのどの行でもありません。「cabocha -f1」の出力を使ってください。',
  });
}
