import { unzipSync, type UnzipFileInfo } from 'fflate';
import { gunzip } from '../corpus/bytes.ts';
import { InputError } from '../corpus/input-error.ts';
import { decodeText } from './encoding.ts';
import { ownFormatOf, type FileBytes } from './input-file.ts';
import { byPath, isClutter } from './paths.ts';
import { checkDocumentCount, checkFileSize, checkTotalSize, LIMITS } from './limits.ts';
import { problemOf, type Problem } from './problems.ts';

/** Several of these are zip files, whose insides are of no use as documents. */
const OFFICE_FILE = /\.(docx?|xlsx?|pptx?|od[ts]|pages|numbers|epub|rtf|pdf)$/i;

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] <= 5;

/** Replaces each gzip and zip file, known by its content, with what it holds. */
export async function unpack(packed: FileBytes[]): Promise<{ files: FileBytes[]; problems: Problem[] }> {
  const files: FileBytes[] = [];
  const problems: Problem[] = [];
  let totalBytes = 0;

  async function visit(file: FileBytes, depth: number): Promise<void> {
    let contents: FileBytes[] = [];
    try {
      checkSize(file.bytes, file.bytes.length);
      if (OFFICE_FILE.test(file.path)) throw officeFile();
      if (!isGzip(file.bytes) && !isZip(file.bytes)) files.push(file);
      else if (depth === LIMITS.archiveDepth) throw nestedTooDeep();
      else contents = isZip(file.bytes) ? unzip(file, totalBytes) : [await ungzip(file)];
    } catch (error) {
      problems.push(problemOf(error, file));
    }
    for (const { bytes } of contents) totalBytes += bytes.length;
    checkTotalSize(totalBytes);
    checkDocumentCount(files.length);
    for (const inner of contents) await visit(inner, depth + 1);
  }

  for (const { bytes } of packed) totalBytes += bytes.length;
  for (const file of packed) await visit(file, 0);
  return { files, problems };
}

/** A backup is read line by line, so it may be as large as a whole import. */
export function checkSize(opening: Uint8Array, size: number): void {
  if (size <= LIMITS.fileBytes) return;
  if (ownFormatOf(opening) === 'backup' || isZip(opening) || isGzip(opening)) checkTotalSize(size);
  else checkFileSize(size);
}

async function ungzip({ path, bytes }: FileBytes): Promise<FileBytes> {
  try {
    return { path: path.replace(/\.gz$/i, ''), bytes: await gunzip(bytes, checkSize) };
  } catch (error) {
    throw damaged(error);
  }
}

function unzip({ path, bytes }: FileBytes, bytesSoFar: number): FileBytes[] {
  const isWanted = ({ name }: UnzipFileInfo) => !name.endsWith('/') && !isClutter(name);
  let [count, total] = [0, bytesSoFar];
  // An entry never unpacks past its declared size, so the directory alone tells whether the limits hold.
  function measure({ size, originalSize }: UnzipFileInfo): boolean {
    checkDocumentCount(++count);
    checkFileSize(originalSize);
    checkTotalSize((total += Math.max(size, originalSize)));
    return false;
  }
  try {
    unzipSync(bytes, { filter: measure });
    return Object.entries(unzipSync(bytes, { filter: isWanted }))
      .map(([name, content]) => ({ path: `${path}/${entryName(name)}`, bytes: content }))
      .sort(byPath);
  } catch (error) {
    throw damaged(error);
  }
}

/** Japanese Windows writes names in Shift_JIS, which fflate hands over as one character a byte. */
function entryName(name: string): string {
  if (/[\u0100-\uffff]/.test(name)) return name;
  try {
    return decodeText(Uint8Array.from(name, (character) => character.charCodeAt(0))).replaceAll('\\', '/');
  } catch {
    return name;
  }
}

export function damaged(cause: unknown): InputError {
  if (cause instanceof InputError) return cause;
  const wording = {
    en: 'The archive is damaged, cut short or locked with a password. Unpack it and import its files.',
    ja: '圧縮ファイルが壊れているか、パスワードで保護されています。展開してから中のファイルを読み込んでください。',
  };
  return new InputError(wording, { cause });
}

function nestedTooDeep(): InputError {
  return new InputError({
    en: `Archives are nested more than ${LIMITS.archiveDepth} deep. Unpack them and import their files.`,
    ja: `圧縮ファイルの入れ子が${LIMITS.archiveDepth}段を超えています。展開してから読み込んでください。`,
  });
}

function officeFile(): InputError {
  return new InputError({
    en: 'Yukari does not read this kind of file. Save it as plain text or CSV.',
    ja: 'この種類のファイルは読めません。テキストまたはCSVとして保存し直してください。',
  });
}
