import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../corpus/input-error.ts';
import { loadPacked, pack } from './packed.ts';

it('reads back what it packed', async () => {
  const content = fc.record({
    name: fc.string(),
    a: fc.uint8Array(),
    b: fc.int16Array(),
    c: fc.uint32Array(),
  });
  await fc.assert(
    fc.property(content, async (original) => {
      expect(await loadPacked(async () => pack(original), 'x.bin')).toEqual(original);
    }),
    { numRuns: 20 },
  );
});

const bytes = pack({ numbers: Int32Array.from({ length: 500 }, (_, index) => index * index) });

it.each([
  ['missing', () => Promise.reject(new Error('404'))],
  ['empty', async () => new Uint8Array()],
  ['a web page', async () => new TextEncoder().encode('<!doctype html>')],
  ['cut short', async () => bytes.slice(0, -20)],
  ['altered', async () => bytes.with(300, bytes[300] ^ 1)],
])('names a file that is %s', async (_, loadAsset) => {
  const loading = loadPacked(loadAsset, 'models/x.bin');
  await expect(loading).rejects.toThrow(InputError);
  await expect(loading).rejects.toThrow('models/x.bin');
});
