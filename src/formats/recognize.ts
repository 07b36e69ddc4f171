import { InputError } from '../corpus/input-error.ts';
import { readBrat } from './brat-reader.ts';
import { caboChaEntries, looksLikeCaboCha } from './cabocha-reader.ts';
import { conlluEntries, looksLikeConllu } from './conllu-reader.ts';
import { findHeader, tableEntries } from './csv-reader.ts';
import { readDocRedRecord, relationNames } from './docred-reader.ts';
import { plainDraft, type Draft, type Entry } from './draft.ts';
import { decodeText, notText } from './encoding.ts';
import type { FileBytes, TextFile } from './input-file.ts';
import { jsonRecords, parseJson, validate } from './json.ts';
import { readJsonlRecord } from './jsonl.ts';
import { knpEntries, looksLikeKnp } from './knp-reader.ts';
import {
  isLabellingConfig,
  isSpanList,
  readLabelStudioTask,
  readMinimalTask,
  textKeyOf,
} from './label-studio-reader.ts';
import { extensionOf, nameOf, STANDARD_INPUT, stemOf, withoutExtension } from './paths.ts';

export interface RecognizeOptions {
  textColumn?: string;
  /** Passes over the relations of JSONL, which then cannot be at fault. */
  ignoreRelations?: boolean;
}

/** The files of one import, some of which only explain others: brat's texts, and configurations. */
export class Recognizer {
  /** The column names of the tables seen so far. */
  readonly columns = new Set<string>();
  /** The one that was taken as the text. */
  textColumn?: string;
  readonly #options: RecognizeOptions;
  readonly #bratTexts = new Map<string, FileBytes | undefined>();
  #textKey?: string;
  #relationNames?: Map<string, string>;

  constructor(files: FileBytes[], options: RecognizeOptions) {
    this.#options = options;
    const withExtension = (extension: string) => files.filter(({ path }) => extensionOf(path) === extension);
    for (const { path } of withExtension('ann')) this.#bratTexts.set(withoutExtension(path), undefined);
    for (const file of withExtension('txt')) {
      if (this.#bratTexts.has(withoutExtension(file.path)))
        this.#bratTexts.set(withoutExtension(file.path), file);
    }
  }

  /** Takes in a file that holds no documents of its own, and says whether it is one. */
  absorb({ path, bytes }: FileBytes): boolean {
    const extension = extensionOf(path);
    if (/rel_info\.json$/i.test(nameOf(path))) {
      const names = validate(relationNames, parseJson({ line: 1, source: decodeText(bytes) }));
      this.#relationNames = new Map(Object.entries(names));
      return true;
    }
    if (extension === 'xml' && isLabellingConfig(decodeText(bytes))) {
      this.#textKey = textKeyOf(decodeText(bytes));
      return true;
    }
    return extension === 'conf' || (extension === 'txt' && this.#bratTexts.has(withoutExtension(path)));
  }

  /** Tells a file's format by its content, and by its name where the content could be anything. */
  entriesOf(file: TextFile): Iterable<Entry> {
    const extension = extensionOf(file.path);
    const opening = file.text.slice(0, 200_000);
    if (extension === 'ann') return [{ read: () => this.#readBrat(file) }];
    if (isBinary(opening)) throw notText();
    if (/^(nd)?jsonl?$/.test(extension) || looksLikeJson(opening)) return this.jsonEntries(file);
    if (extension === 'knp' || looksLikeKnp(opening)) return knpEntries(file);
    if (extension === 'conllu' || looksLikeConllu(opening)) return conlluEntries(file);
    if (extension === 'cabocha' || looksLikeCaboCha(opening)) return caboChaEntries(file);

    const isTable = extension === 'csv' || extension === 'tsv';
    const header =
      isTable || /^[^\r\n]{0,500}[,\t;]/.test(opening)
        ? findHeader(file, this.#options.textColumn)
        : undefined;
    if (header && (isTable || (header.row === 0 && header.text >= 0))) {
      for (const cell of header.cells) if (cell.trim() !== '') this.columns.add(cell.trim());
      this.textColumn ??= header.cells[header.text]?.trim();
      return tableEntries(file, header);
    }
    return [{ read: () => plainDraft(stemOf(file.path), file.text) }];
  }

  *jsonEntries(file: TextFile, records = jsonRecords(file)): Generator<Entry> {
    const stem = file.path === STANDARD_INPUT ? '' : `${stemOf(file.path)}-`;
    let count = file.documentsBefore ?? 0;
    for (const record of records) {
      const title = `${stem}${++count}`;
      yield { line: record.line, read: () => this.#readJson(parseJson(record), title) };
    }
  }

  #readJson(value: unknown, title: string): Draft {
    const keys: Record<string, unknown> = typeof value === 'object' ? { ...value } : {};
    if ('sents' in keys && !('text' in keys)) return readDocRedRecord(value, title, this.#relationNames);
    if (typeof keys.data === 'object' && !('text' in keys))
      return readLabelStudioTask(value, title, this.#textKey);
    if (Object.values(keys).some(isSpanList)) return readMinimalTask(keys, title, this.#textKey);
    const { relations, unrelated, unsure, ...unlabelled } = keys;
    const isIgnored = this.#options.ignoreRelations && (relations ?? unrelated ?? unsure);
    return readJsonlRecord(isIgnored ? unlabelled : value, title);
  }

  #readBrat(file: TextFile): Draft {
    const text = this.#bratTexts.get(withoutExtension(file.path));
    if (text) return readBrat(file, decodeText(text.bytes));
    throw new InputError({
      en: `Its text, ${stemOf(file.path)}.txt, is missing. Import the two files together.`,
      ja: `対になる本文 ${stemOf(file.path)}.txt がありません。2つのファイルを一緒に取り込んでください。`,
    });
  }
}

const looksLikeJson = (opening: string): boolean => /^\s*(\[\s*)?\{\s*"|^\{[^\n]*\n\{\s*"/.test(opening);

/** Images and the like decode to control codes and unassigned characters, of which text has hardly any. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, 4000);
  const odd = sample.match(/[^\P{Cc}\s]|[\p{Cs}\p{Co}\p{Cn}]/gu)?.length ?? 0;
  return odd > 2 + sample.length / 50;
}
