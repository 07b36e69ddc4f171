import { strToU8, zipSync } from 'fflate';

export interface OutputFile {
  path: string;
  /** To be joined. A whole export can be longer than a string may be. */
  parts: string[];
}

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

export function zipFiles(files: OutputFile[]): Blob {
  const entries = files.map(({ path, parts }) => [path, strToU8(parts.join(''))]);
  return new Blob([zipSync(Object.fromEntries(entries), { level: 3 })]);
}
