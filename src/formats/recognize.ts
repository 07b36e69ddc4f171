import { plainDraft, type Entry } from './draft.ts';
import { extensionOf, notText, stemOf, type TextFile } from './input-file.ts';
import { jsonRecords, parseJson } from './json.ts';
import { readJsonlRecord } from './jsonl.ts';

export type InputFormat = 'text' | 'jsonl';

export interface Recognized {
  format: InputFormat;
  entries: Iterable<Entry>;
}

/** Tells a file's format by its content, and by its name where the content could be anything. */
export function recognize(file: TextFile): Recognized {
  if (/^\s*(\[\s*)?\{\s*"/.test(file.text) || /^(nd)?jsonl?$/.test(extensionOf(file.path))) {
    return { format: 'jsonl', entries: jsonEntries(file) };
  }
  if (isBinary(file.text)) throw notText();
  return { format: 'text', entries: [{ read: () => plainDraft(stemOf(file.path), file.text) }] };
}

function* jsonEntries(file: TextFile): Generator<Entry> {
  for (const record of jsonRecords(file)) {
    yield {
      line: record.line,
      read: () => readJsonlRecord(parseJson(record), `${stemOf(file.path)}-${record.line}`),
    };
  }
}

/** Images and the like decode to control codes and unassigned characters, of which text has hardly any. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, 4000);
  const odd = sample.match(/[^\P{Cc}\s]|[\p{Cs}\p{Co}\p{Cn}]/gu)?.length ?? 0;
  return odd > 2 + sample.length / 50;
}
