import { zipSync } from 'fflate';
import type { FileBytes } from './input-file.ts';

/** Compresses as the pieces arrive, so that the whole text is never in memory. */
export async function gzipText(pieces: AsyncIterable<string> | Iterable<string>): Promise<Blob> {
  const { readable, writable } = new CompressionStream('gzip');
  const writer = writable.getWriter();
  const encoder = new TextEncoder();
  async function feed(): Promise<void> {
    for await (const piece of pieces) await writer.write(encoder.encode(piece));
    await writer.close();
  }
  const [blob] = await Promise.all([new Response(readable).blob(), feed()]);
  return blob;
}

export function zipFiles(files: FileBytes[]): Blob {
  return new Blob([zipSync(Object.fromEntries(files.map(({ path, bytes }) => [path, bytes])), { level: 3 })]);
}

/** A title as one file name that every system accepts, and that can reach no other folder. */
export function safeFileName(title: string): string {
  const cleaned = title.replace(/[\p{Cc}\p{Cf}\p{Cs}<>:"/\\|?*]/gu, '_').replace(/^[.\s-]+/, '_');
  const name = Array.from(cleaned.slice(0, 120))
    .slice(0, 50)
    .join('')
    .replace(/[.\s]+$/, '');
  return /^(con|prn|aux|nul|com\d|lpt\d|)(\.|$)/i.test(name) ? `_${name}` : name;
}
