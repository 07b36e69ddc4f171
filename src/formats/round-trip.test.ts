import * as fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { readTrees } from '../boosting/test-trees.ts';
import { loadAsset } from '../cli/assets.ts';
import { DEFAULT_SETTINGS } from '../corpus/corpus.ts';
import { PERSON_LOCATION } from '../corpus/entity-types.ts';
import { labelsOf } from '../corpus/labels.ts';
import { loadAnalyzer } from '../language/analyzer.ts';
import { labelledPairs } from '../relations/examples.ts';
import { backupLines } from './backup.ts';
import { parseMarkup } from './markup.ts';
import { gzipText, zipFiles } from './pack.ts';
import { readDocuments, readFiles } from './read.ts';
import { writeFiles } from './write.ts';

/** Text on which the units of offsets, and the formats' own syntax, go wrong. */
const AWKWARD = [
  '𠮷',
  '😀',
  '👨‍👩‍👧',
  '葛\u{e0100}',
  'か\u3099',
  '\r\n',
  '\n',
  ' ',
  '　',
  '"',
  ',',
  '*',
  '#',
  '_',
  '|',
  'EOS',
];
const filler = fc.array(fc.constantFrom('は', 'を訪れた。', 'に住む。', '、', 'と', ...AWKWARD), {
  minLength: 1,
  maxLength: 4,
});
const NAMES = [
  { type: 'PERSON', entity: 0, name: '𠮷田' },
  { type: 'PERSON', entity: 0, name: '首相' },
  { type: 'PERSON', entity: 1, name: 'Ken Sato' },
  { type: 'LOCATION', entity: 2, name: '大阪' },
  { type: 'LOCATION', entity: 3, name: 'ニュー\nヨーク' },
  { type: 'ORGANIZATION', entity: 4, name: '青葉社' },
];

const labelledDocument = fc
  .record({
    title: fc.constantFrom('記事', '../x', '<img onerror>', '=cmd()', 'a & "b"'),
    pieces: fc.array(fc.tuple(filler, fc.constantFrom(...NAMES)), { minLength: 2, maxLength: 6 }),
    links: fc.array(fc.tuple(fc.nat(), fc.nat(), fc.constantFrom(undefined, 'born_in')), { maxLength: 3 }),
  })
  .map(({ title, pieces, links }) => {
    let text = '';
    const mentions = pieces.map(([before, { type, entity, name }], id) => {
      text += before.join('') + name;
      return { id, type, entity, start: text.length - name.length, end: text.length };
    });
    const pairs = new Map();
    for (const [a, b, type] of links) {
      const [from, to] = [mentions[a % mentions.length], mentions[b % mentions.length]];
      const judgement = {
        from: from.id,
        to: to.id,
        ...(type && { type }),
        verdict: 'related',
        annotator: 'aoi',
      };
      if (from.entity !== to.entity)
        pairs.set([from.entity, to.entity].sort((x, y) => x - y).join(), judgement);
    }
    const completions = [
      { annotator: 'aoi', typePairs: PERSON_LOCATION, mentions: mentions.map(({ id }) => id) },
    ];
    return { title, text: `${text}。`, mentions, judgements: [...pairs.values()], completions };
  });
const corpus = fc.array(labelledDocument, { minLength: 1, maxLength: 3 });

let analyzer;
beforeAll(async () => {
  analyzer = await loadAnalyzer(loadAsset);
});

const write = (format, documents) =>
  writeFiles(format, documents, {
    name: 'out',
    analyze: async (doc) => analyzer.analyze(doc),
    typePairs: PERSON_LOCATION,
    featureSet: 'STR-CS',
  });

async function roundTrip(format, documents, options) {
  const bytes = new Uint8Array(await zipFiles(await write(format, documents)).arrayBuffer());
  return readDocuments([{ path: 'out.zip', bytes }], options);
}

const mention = (doc, id) => doc.mentions.find((candidate) => candidate.id === id);
const firstOfEntity = (doc, { entity }) => doc.mentions.find((other) => other.entity === entity).start;
const ASPECTS = {
  title: (doc) => doc.title,
  text: (doc) => doc.text,
  names: (doc) => doc.mentions.map(({ start, end, type }) => [start, end, type]),
  coreference: (doc) => doc.mentions.map((item) => firstOfEntity(doc, item)),
  relations: (doc) =>
    doc.judgements.map(({ from, to, type }) => [mention(doc, from).start, mention(doc, to).start, type]),
  entityRelations: (doc) =>
    doc.judgements.map(({ from, to, type }) => [
      ...[from, to].map((id) => firstOfEntity(doc, mention(doc, id))),
      type,
    ]),
  completions: (doc) => doc.completions,
};

describe('a round trip', () => {
  test.each([
    ['jsonl', ['title', 'text', 'names', 'coreference', 'relations', 'completions']],
    ['doccano', ['title', 'text', 'names', 'relations'], { unitOf: () => 'utf16' }],
    ['brat', ['text', 'names', 'coreference', 'relations']],
    ['label-studio', ['title', 'text', 'names', 'coreference', 'relations']],
    ['docred', ['title', 'text', 'names', 'coreference', 'entityRelations']],
    ['conllu', ['title', 'text', 'names']],
  ])('through %s keeps %j', async (format, aspects, options = {}) => {
    const view = (doc) => aspects.map((aspect) => ASPECTS[aspect](doc));
    await fc.assert(
      fc.property(corpus, async (documents) => {
        expect((await roundTrip(format, documents, options)).map(view)).toEqual(documents.map(view));
      }),
      { numRuns: 60 },
    );
  });

  test('through CaboCha keeps the text and the names, but for white space', async () => {
    const squeeze = (text) => text.replace(/\s/g, '');
    const view = ({ title, text, mentions }) => [
      title,
      squeeze(text),
      mentions.map(({ start, end, type }) => [squeeze(text.slice(start, end)), type]),
    ];
    await fc.assert(
      fc.property(corpus, async (documents) => {
        expect((await roundTrip('cabocha', documents)).map(view)).toEqual(documents.map(view));
      }),
      { numRuns: 60 },
    );
  });

  test.each(['conllu', 'cabocha'])('through %s keeps the parse', async (format) => {
    const [doc] = parseMarkup('{葵}と{健}は[金沢]の古い寺を訪れた。その後、[富山]へ移った。');
    const { phrases, sentences } = analyzer.analyze(doc);
    const [back] = await roundTrip(format, [doc]);
    expect(back.sentences).toEqual(sentences);
    expect(back.phrases).toEqual(phrases.map(({ start, end, head, kind }) => ({ start, end, head, kind })));
  });

  test('through JSONL keeps “unsure” and “not done” apart from “unrelated”', async () => {
    const [done, open] = parseMarkup(
      '{葵}は[金沢]と[富山]へ。 | 葵 金沢\n{健}は[奈良]と[京都]へ。 | 健 奈良',
    );
    done.judgements.push({ from: 0, to: 2, verdict: 'unsure', annotator: done.judgements[0].annotator });
    open.completions = [];
    const back = await roundTrip('jsonl', [done, open]);
    expect(back.map((doc) => labelsOf(doc).verdictOn(doc.mentions[0], doc.mentions[2]))).toEqual([
      'unsure',
      undefined,
    ]);
  });

  test('through a backup keeps everything', async () => {
    const settings = {
      ...DEFAULT_SETTINGS,
      dictionary: [{ name: '青葉社', type: 'ORGANIZATION' }],
      threshold: 0.4,
    };
    const decision = { annotator: 'ken', at: 1_700_000_000_000, blind: true };
    await fc.assert(
      fc.property(corpus, async (plain) => {
        const documents = plain.map((doc) => ({
          ...doc,
          text: `${doc.text}\ud800`,
          mentions: doc.mentions.map((item) => ({ ...item, tagged: true })),
          judgements: [...doc.judgements, { from: 0, to: 1, verdict: 'unsure', note: 'メモ', ...decision }],
          corrections: [{ start: 0, marker: 'none', headStart: -1 }],
          suggestions: [{ from: 1, to: 0, score: 0.25 }],
        }));
        const corpora = [{ name: '記事', createdAt: 5, settings, documents }];
        const bytes = new Uint8Array(await (await gzipText(backupLines(corpora))).arrayBuffer());
        const { backups, problems } = await readFiles([{ path: 'b.yukari', bytes }]);
        expect({ backups, problems }).toEqual({ backups: corpora, problems: [] });
      }),
      { numRuns: 30 },
    );
  });
});

describe('exports that do not come back', () => {
  test('BACT reads a tree for each labelled pair', async () => {
    await fc.assert(
      fc.property(labelledDocument, async (doc) => {
        const [{ parts }] = await write('bact', [doc]);
        const pairs = labelledPairs(doc, analyzer.analyze(doc), PERSON_LOCATION);
        expect([...readTrees(parts.join('')).classes]).toEqual(pairs.map(({ related }) => Number(related)));
      }),
      { numRuns: 40 },
    );
  });

  test('tuples open in Excel with their Japanese, and run no formula', async () => {
    const [{ parts }] = await write('csv', parseMarkup('# =cmd()\n{＠葵}は[金沢]に住む。 | ＠葵 金沢:住む'));
    const [header, row] = parts.join('').split('\r\n');
    expect(header).toMatch(/^\ufeffdocument,name1,/);
    expect(row).toMatch(/^"'=cmd\(\)","'＠葵",PERSON,金沢,LOCATION,住む,,judgement,/);
  });

  test('a title cannot steer a brat file out of its folder', async () => {
    const titles = ['../x', '/etc/x', 'a\\b:c', '..', 'あ'.repeat(300)];
    const files = await write(
      'brat',
      titles.map((title) => ({ title, text: '本文', judgements: [], completions: [] })),
    );
    expect(new Set(files.map(({ path }) => path)).size).toBe(11);
    for (const { path } of files) expect(path).toMatch(/^[^./\\:][^/\\:]{1,70}$/);
  });
});

test.each(['jsonl', 'docred'])(
  '%s takes one entity with 30,000 relations there and back in seconds',
  async (format) => {
    const count = 30_000;
    const spans = Array.from({ length: count }, (_, index) => ({ start: 4 * index, end: 4 * index + 4 }));
    const mentions = spans.flatMap(({ start }, index) => [
      { id: 2 * index, start, end: start + 1, type: 'PERSON', entity: 0 },
      { id: 2 * index + 1, start: start + 2, end: start + 3, type: 'LOCATION', entity: 1 },
    ]);
    const judgements = spans.map((_, index) => ({
      from: 2 * index,
      to: 2 * index + 1,
      verdict: 'related',
      annotator: 'a',
    }));
    const doc = { title: 'a', text: '健は京。'.repeat(count), mentions, judgements, completions: [] };
    const analyze = async () => ({ sentences: spans, tokens: [] });
    const started = performance.now();
    const [{ path, parts }] = await writeFiles(format, [doc], { name: 'a', analyze });
    const [back] = await readDocuments([{ path, bytes: new TextEncoder().encode(parts.join('')) }]);
    expect(back.judgements).toHaveLength(count);
    expect(performance.now() - started).toBeLessThan(15_000);
  },
);
