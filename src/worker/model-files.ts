import { InputError } from '../corpus/input-error.ts';

export interface ModelFile {
  path: string;
  size: number;
  /** Of the content, in hexadecimal. */
  sha256: string;
}

/** The dictionary and the models of this build, listed by vite.config.ts. */
declare const MODEL_FILES: ModelFile[];
export const modelFiles = MODEL_FILES;

const CACHE = 'yukari-models';

const urlOf = (file: ModelFile, site: URL) => new URL(`${file.path}?${file.sha256}`, site).href;

/**
 * Downloads a file once. The engine and the service worker both ask for it on a first visit; the lock
 * makes the second find it in the cache.
 */
export async function loadModelFile(
  file: ModelFile,
  site: URL,
  onBytes?: (count: number) => void,
): Promise<Uint8Array> {
  const url = urlOf(file, site);
  if (!isSecureContext) return download(file, url, onBytes);
  return navigator.locks.request(url, async () => {
    // Without storage the app still works, and downloads again next time.
    const cache = await caches.open(CACHE).catch(() => undefined);
    const cached = await cache?.match(url);
    if (cached) {
      onBytes?.(file.size);
      return new Uint8Array(await cached.arrayBuffer());
    }
    const bytes = await download(file, url, onBytes);
    if ((await sha256Of(bytes)) !== file.sha256) throw damaged(file);
    await cache?.put(url, new Response(bytes)).catch(() => undefined);
    return bytes;
  });
}

/** Forgets the files of other builds. */
export async function pruneModelFiles(site: URL): Promise<void> {
  const cache = await caches.open(CACHE);
  const current = new Set(modelFiles.map((file) => urlOf(file, site)));
  const stale = (await cache.keys()).filter(({ url }) => url.startsWith(site.href) && !current.has(url));
  await Promise.all(stale.map((request) => cache.delete(request)));
}

async function download(file: ModelFile, url: string, onBytes?: (count: number) => void) {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      onBytes?.(chunk.length);
      stream.enqueue(chunk);
    },
  });
  let content: ArrayBuffer;
  try {
    const response = await fetch(url, { cache: 'no-store' });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    content = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  } catch (cause) {
    throw new InputError(
      {
        en: `The dictionary and models could not be downloaded (${file.path}). Check the connection and try again.`,
        ja: `辞書とモデルをダウンロードできませんでした（${file.path}）。接続を確認して再試行してください。`,
      },
      { cause },
    );
  }
  // Some hosts answer a missing file with a page and status 200.
  if (content.byteLength !== file.size) throw damaged(file);
  return new Uint8Array(content);
}

async function sha256Of(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function damaged({ path }: ModelFile): InputError {
  return new InputError({
    en: `The dictionary or a model arrived damaged (${path}). Try again, or reload the page if the site was updated.`,
    ja: `辞書またはモデルが壊れた状態で届きました（${path}）。再試行するか、サイトが更新された場合はページを再読み込みしてください。`,
  });
}
