import { gzipSync } from 'fflate';
import { concatenate, gunzip } from '../corpus/bytes.ts';
import { InputError } from '../corpus/input-error.ts';
import type { LoadAsset } from './analysis.ts';

/*
 * The file form of the dictionary and the models: an object whose fields are typed arrays or JSON values.
 * It is a line of JSON followed by the arrays, all gzipped. Each array is stored as byte planes (every
 * first byte, then every second byte), which compress far better. Name such a file `.bin`: some hosts
 * would unpack a `.gz` on the way.
 */

const ARRAY_TYPES = { Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array };
type ArrayType = keyof typeof ARRAY_TYPES;

interface Header {
  version: number;
  values: Record<string, unknown>;
  arrays: { name: string; type: ArrayType; length: number }[];
}

const VERSION = 1;
const NEWLINE = 0x0a;

/** Only top-level fields may be typed arrays. The same content always gives the same bytes. */
export function pack(content: object): Uint8Array {
  const header: Header = { version: VERSION, values: {}, arrays: [] };
  const planes: Uint8Array[] = [];
  for (const [name, value] of Object.entries(content)) {
    if (ArrayBuffer.isView(value)) {
      const type = value.constructor.name as ArrayType;
      const width = ARRAY_TYPES[type].BYTES_PER_ELEMENT;
      header.arrays.push({ name, type, length: value.byteLength / width });
      planes.push(toPlanes(new Uint8Array(value.buffer, value.byteOffset, value.byteLength), width));
    } else {
      header.values[name] = value;
    }
  }
  const line = new TextEncoder().encode(`${JSON.stringify(header)}\n`);
  return gzipSync(concatenate([line, ...planes]), { level: 9, mtime: 0 });
}

/** Reads what `pack` wrote. gzip's checksum catches a cut download, or a web page sent in the file's place. */
export async function loadPacked<Content>(loadAsset: LoadAsset, path: string): Promise<Content> {
  try {
    return unpack(await gunzip(await loadAsset(path))) as Content;
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    throw new InputError(
      {
        en: `The language file ${path} is missing or damaged. Check the connection and try again, or rebuild with "npm run build".`,
        ja: `言語データ ${path} が見つからないか、壊れています。接続を確認してやり直すか、「npm run build」でビルドし直してください。`,
      },
      { cause },
    );
  }
}

function unpack(bytes: Uint8Array): Record<string, unknown> {
  let offset = bytes.indexOf(NEWLINE) + 1;
  const { version, values, arrays }: Header = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  if (version !== VERSION) throw new Error(`Unknown version ${version}`);
  for (const { name, type, length } of arrays) {
    const array = new ARRAY_TYPES[type](length);
    const planes = bytes.subarray(offset, offset + array.byteLength);
    fromPlanes(planes, array.BYTES_PER_ELEMENT, new Uint8Array(array.buffer));
    values[name] = array;
    offset += array.byteLength;
  }
  return values;
}

function toPlanes(bytes: Uint8Array, width: number): Uint8Array {
  const length = bytes.length / width;
  return bytes.map((_, index) => bytes[(index % length) * width + Math.floor(index / length)]);
}

function fromPlanes(planes: Uint8Array, width: number, bytes: Uint8Array): void {
  if (width === 1) return bytes.set(planes);
  let read = 0;
  for (let plane = 0; plane < width; plane++) {
    for (let write = plane; write < bytes.length; write += width) bytes[write] = planes[read++];
  }
}
