import { InputError } from '../corpus/input-error.ts';

const MEGABYTE = 2 ** 20;

/** Each is far above real use: 15,000 news articles are 50 MB, and a long novel is 1,000,000 characters. */
export const LIMITS = {
  fileBytes: 100 * MEGABYTE,
  /** Everything in one import, once unpacked. */
  totalBytes: 500 * MEGABYTE,
  documentLength: 2_000_000,
  documents: 200_000,
  lines: 5_000_000,
  /** How many names cover a character of a document, on average. */
  nameDepth: 20,
  jsonDepth: 64,
  /** Objects and arrays in one document. */
  jsonValues: 1_000_000,
  /** The items and keys of those. */
  jsonItems: 5_000_000,
  archiveDepth: 3,
  problems: 1_000,
};

export const formatCount = (count: number): string => count.toLocaleString('en');

export function checkFileSize(bytes: number): void {
  if (bytes <= LIMITS.fileBytes) return;
  const limit = LIMITS.fileBytes / MEGABYTE;
  throw new InputError({
    en: `The file is larger than ${limit} MB, packed or unpacked. Split it into smaller files.`,
    ja: `ファイルが（展開後を含め）${limit} MBを超えています。小さなファイルに分けてください。`,
  });
}

export function checkTotalSize(bytes: number): void {
  if (bytes <= LIMITS.totalBytes) return;
  const limit = LIMITS.totalBytes / MEGABYTE;
  throw new InputError({
    en: `The files come to more than ${limit} MB, packed or unpacked. Import them in parts.`,
    ja: `ファイルの合計が（展開後を含め）${limit} MBを超えています。何回かに分けて読み込んでください。`,
  });
}

export function checkLineCount(count: number): void {
  if (count <= LIMITS.lines) return;
  const limit = formatCount(LIMITS.lines);
  throw new InputError({
    en: `The file has more than ${limit} lines. Split it into smaller files.`,
    ja: `ファイルが${limit}行を超えています。小さなファイルに分けてください。`,
  });
}

export function checkDocumentLength(length: number): void {
  if (length <= LIMITS.documentLength) return;
  const limit = formatCount(LIMITS.documentLength);
  throw new InputError({
    en: `The text is longer than ${limit} characters. Split it into several documents.`,
    ja: `本文が${limit}文字を超えています。複数の文書に分けてください。`,
  });
}

export function checkNameDepth(depth: number): void {
  if (depth <= LIMITS.nameDepth) return;
  throw new InputError({
    en: `Names are nested more than ${LIMITS.nameDepth} deep. Remove the overlapping spans.`,
    ja: `固有表現の重なりが${LIMITS.nameDepth}重を超えています。重なった範囲を取り除いてください。`,
  });
}

export function checkDocumentCount(count: number): void {
  if (count <= LIMITS.documents) return;
  const limit = formatCount(LIMITS.documents);
  throw new InputError({
    en: `There are more than ${limit} files or documents. Import them in parts.`,
    ja: `ファイルまたは文書が${limit}件を超えています。何回かに分けて読み込んでください。`,
  });
}
