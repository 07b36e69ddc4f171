import { unzipSync, type UnzipFileInfo } from 'fflate';
import { InputError } from '../corpus/input-error.ts';
import { decodeText, type FileBytes } from './input-file.ts';
import { checkDocumentCount, checkFileSize, checkTotalSize, LIMITS } from './limits.ts';
import { problemOf, type Problem } from './problems.ts';

/** What operating systems leave in folders and archives. */
const CLUTTER = /(^|\/)(__MACOSX(\/|$)|\.[^/.]|Thumbs\.db$|desktop\.ini$)/i;

export const isClutter = (pathInFolder: string): boolean => CLUTTER.test(pathInFolder);

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] <= 5;

/** Orders 2.txt before 10.txt, as a file manager does. */
const collator = new Intl.Collator('ja', { numeric: true });
export const byPath = (a: { path: string }, b: { path: string }): number => collator.compare(a.path, b.path);

/** Replaces each gzip and zip file, known by its content, with what it holds. */
export async function unpack(packed: FileBytes[]): Promise<{ files: FileBytes[]; problems: Problem[] }> {
  const files: FileBytes[] = [];
  const problems: Problem[] = [];
  let totalBytes = 0;

  async function visit(file: FileBytes, depth: number): Promise<void> {
    let contents: FileBytes[] = [];
    try {
      checkFileSize(file.bytes.length);
      if (!isGzip(file.bytes) && !isZip(file.bytes)) files.push(file);
      else if (depth === LIMITS.archiveDepth) throw nestedTooDeep();
      else contents = isZip(file.bytes) ? unzip(file, totalBytes) : [await gunzip(file)];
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

async function gunzip({ path, bytes }: FileBytes): Promise<FileBytes> {
  let size = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      checkFileSize((size += chunk.length));
      output.enqueue(chunk);
    },
  });
  try {
    const stream = new Blob([bytes.slice()]).stream().pipeThrough(new DecompressionStream('gzip'));
    const reader = stream.pipeThrough(limited).getReader();
    const chunks: Uint8Array[] = [];
    for (let next = await reader.read(); !next.done; next = await reader.read()) chunks.push(next.value);
    return { path: path.replace(/\.gz$/i, ''), bytes: concatenate(chunks) };
  } catch (error) {
    throw damaged(error);
  }
}

export function concatenate(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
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
