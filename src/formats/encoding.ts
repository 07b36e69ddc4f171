import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import Encoding from 'encoding-japanese';
import { InputError } from '../corpus/input-error.ts';

/** The encodings that the detector tries, in order, with their names in the Encoding Standard. */
const ENCODINGS = new Map<Encoding.Encoding, string>([
  ['UTF8', 'utf-8'],
  ['UTF16LE', 'utf-16le'],
  ['UTF16BE', 'utf-16be'],
  ['JIS', 'iso-2022-jp'],
  ['EUCJP', 'euc-jp'],
  ['SJIS', 'shift_jis'],
]);

export type TextEncoding = Encoding.Encoding;

/** The encodings that a damaged or foreign file can be mistaken for, so that their use is reported. */
export const isLegacy = (encoding: TextEncoding) =>
  encoding === 'SJIS' || encoding === 'EUCJP' || encoding === 'JIS';

/** `known` is the only encoding allowed: a format's own, or that of the earlier parts of the file. */
export function decode(bytes: Uint8Array, known?: TextEncoding): { text: string; encoding: TextEncoding } {
  if (bytes.length === 0) return { text: '', encoding: known ?? 'UTF8' };
  const encoding = Encoding.detect(bytes, known ?? [...ENCODINGS.keys()]);
  if (!encoding) throw notText();
  // The detector's own converter goes through an array of numbers, ten times the size of the file.
  const text = legacyHookDecode(bytes, ENCODINGS.get(encoding));
  if (isLegacy(encoding) && text.includes('\ufffd')) throw notText();
  return { text, encoding };
}

export const decodeText = (bytes: Uint8Array, known?: TextEncoding): string => decode(bytes, known).text;

export function notText(): InputError {
  return new InputError({
    en: 'This is not text in UTF-8, UTF-16, Shift_JIS or EUC-JP, or it has damaged bytes or terminal colour codes. Save it as plain UTF-8 text.',
    ja: 'UTF-8、UTF-16、Shift_JIS、EUC-JPのテキストではないか、壊れたバイトや端末の色コードを含んでいます。UTF-8のテキストとして保存し直してください。',
  });
}
