import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonlPieces } from './jsonl-stream.ts';

const BYTES = new TextEncoder().encode('{"text":"𠮷田"}\r\n\n{"text":"大阪"}\n{"text":\n{"text":"京都"}');

test('wherever a stream is cut, the documents before a broken line come out and its line is named', async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(BYTES.length), { maxLength: 5 }), async (cuts) => {
      const edges = [0, ...cuts.toSorted((a, b) => a - b), BYTES.length];
      const chunks = edges.slice(1).map((end, index) => BYTES.subarray(edges[index], end));
      const read = [];
      async function readAll() {
        for await (const piece of jsonlPieces('a.jsonl', chunks, () => undefined))
          read.push(...piece.map(({ title, text }) => [title, text]));
      }
      await expect(readAll()).rejects.toThrow('a.jsonl, line 4');
      expect(read).toEqual([
        ['a-1', '𠮷田'],
        ['a-2', '大阪'],
      ]);
    }),
  );
});

test('a stream keeps to its first encoding, so that a damaged line is not read as Shift_JIS', async () => {
  const chunks = [
    Buffer.from('{"text":"大阪"}\n'),
    Buffer.from('{"text":"\xe4\xba\xac\xe9\x83\xbd\xe3\x81"}\n', 'latin1'),
  ];
  const pieces = jsonlPieces('a.jsonl', chunks, () => undefined);
  expect((await pieces.next()).value[0].text).toBe('大阪');
  await expect(pieces.next()).rejects.toThrow('damaged bytes');
});
