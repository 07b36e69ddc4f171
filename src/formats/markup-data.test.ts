import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { pairKey } from '../corpus/labels.ts';
import { parseMarkup } from './markup.ts';

const folder = new URL('../../data/', import.meta.url);
const files = ['training', 'sample', 'suite'].flatMap((part) =>
  readdirSync(new URL(part, folder)).map((name) => `${part}/${name}`),
);
const read = (file) => parseMarkup(readFileSync(new URL(file, folder), 'utf8'));

it.each(files)('data/%s relates persons to locations, each pair once', (file) => {
  const documents = read(file);
  expect(documents).not.toHaveLength(0);
  for (const { text, mentions, judgements } of documents) {
    const pairs = judgements.map(({ from, to }) => [mentions[from], mentions[to]]);
    for (const [from, to] of pairs) expect([from.type, to.type], text).toEqual(['PERSON', 'LOCATION']);
    expect(new Set(pairs.map(([from, to]) => pairKey(from.entity, to.entity))).size, text).toBe(pairs.length);
  }
});

it('has no text twice, so training, suite and sample share none', () => {
  const texts = files.flatMap(read).map(({ text }) => text);
  expect(texts.filter((text, index) => texts.indexOf(text) !== index)).toEqual([]);
});
