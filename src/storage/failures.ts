import { Dexie } from 'dexie';
import { InputError } from '../corpus/input-error.ts';

export function newerDatabase(): InputError {
  return new InputError({
    en: 'The corpora in this browser belong to a newer Yukari. Reload the page to update it.',
    ja: 'このブラウザのコーパスは新しいバージョンの Yukari で保存されています。ページを再読み込みして更新してください。',
  });
}

const FULL = {
  en: 'The browser’s storage is full, so nothing was changed. Empty the trash or free some disk space, then try again.',
  ja: 'ブラウザの保存領域がいっぱいのため、変更は保存されていません。ごみ箱を空にするかディスクの空きを増やしてから、再試行してください。',
};

const UNAVAILABLE = {
  en: 'The browser’s storage cannot be used. Allow this site to store data, or leave private browsing, then try again.',
  ja: 'ブラウザの保存領域を使用できません。このサイトのデータ保存を許可するか、プライベートブラウズを終了してから、再試行してください。',
};

const INTERRUPTED = {
  en: 'The browser’s storage broke off, so nothing was changed. Try again.',
  ja: 'ブラウザの保存処理が中断されたため、変更は保存されていません。再試行してください。',
};

/** Puts a failure of IndexedDB into the user's words. Any other error comes back as it is. */
export function explainFailure(error: unknown): unknown {
  if (!(error instanceof Dexie.DexieError || error instanceof DOMException)) return error;
  // Dexie wraps the cause, and a full disk can hide inside an AbortError.
  const inner: unknown = 'inner' in error ? error.inner : undefined;
  if (inner instanceof InputError) return inner;
  const names = `${error.name} ${error.message} ${inner instanceof Error ? inner.name : ''}`;
  if (/Quota/.test(names)) return new InputError(FULL, { cause: error });
  return new InputError(
    /MissingAPI|OpenFailed|DatabaseClosed|Security/.test(names) ? UNAVAILABLE : INTERRUPTED,
    {
      cause: error,
    },
  );
}
