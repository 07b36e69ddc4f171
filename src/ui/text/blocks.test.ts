import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { contains, textOf } from '../../corpus/span.ts';
import { blocksOf } from './blocks.ts';

test('blocks tile the text, and each mention lies whole in one of them', async () => {
  const texts = fc.string({ unit: fc.constantFrom('あ', '𠮷', '\n', '\r\n'), minLength: 1 });
  await fc.assert(
    fc.property(texts, fc.array(fc.tuple(fc.nat(), fc.nat(3))), (text, places) => {
      const mentions = places.map(([at, length], id) => {
        const start = at % text.length;
        return { id, entity: id, type: 'PERSON', start, end: Math.min(start + length + 1, text.length) };
      });
      const blocks = blocksOf(text, { start: 0, end: text.length }, mentions);
      expect(blocks.map((block) => textOf(text, block)).join('')).toBe(text);
      expect(
        blocks.flatMap((block) => block.mentions.filter((mention) => contains(block, mention))),
      ).toHaveLength(mentions.length);
    }),
  );
});
