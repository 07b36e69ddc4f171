import { readdirSync, readFileSync } from 'node:fs';
import Encoding from 'encoding-japanese';
import * as fc from 'fast-check';
import { gzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { textOf } from '../corpus/span.ts';
import { BY_FILE } from './batch.ts';
import { jsonlRecord } from './jsonl.ts';
import { LIMITS } from './limits.ts';
import { describeProblem } from './problems.ts';
import { readDocuments, readFiles } from './read.ts';

const FOLDER = new URL('fixtures/', import.meta.url);
const fixture = (name) => readFileSync(new URL(name, FOLDER), 'utf8');
const utf8 = (text) => new TextEncoder().encode(text);
const filesOf = (files) =>
  Object.entries(files).map(([path, content]) => ({
    path,
    bytes: typeof content === 'string' ? utf8(content) : content,
  }));
const read = (files, options) => readDocuments(filesOf(files), options);
const readFixtures = (...names) => read(Object.fromEntries(names.map((name) => [name, fixture(name)])));
const problemsOf = async (files) =>
  (await readFiles(filesOf(files))).problems.map((problem) => describeProblem(problem).en);
const names = (doc) => doc.mentions.map((mention) => `${textOf(doc.text, mention)}:${mention.type}`);
const parse = (doc) => doc.phrases.map((phrase) => `${textOf(doc.text, phrase)}→${phrase.head}`);
const entity = (start, end, id = 0) => ({ id, label: 'PERSON', start_offset: start, end_offset: end });

describe('each format', () => {
  test('JSONL is done for the type pairs that it has relations for, and keeps its ids and labels', async () => {
    const [related, empty] = await readFixtures('doccano.jsonl');
    expect(names(related)).toEqual(['健:PERSON', '大阪:LOCATION']);
    expect(related.judgements).toMatchObject([{ from: 4, to: 9, type: 'visited', verdict: 'related' }]);
    expect(empty.completions).toMatchObject([{ typePairs: [['PERSON', 'LOCATION']], mentions: [1, 2] }]);
    expect(jsonlRecord(related)).toMatchObject({
      id: 7,
      entities: [
        { id: 4, label: 'PER' },
        { id: 9, label: '地名' },
      ],
    });
    const reopened = await read({ 'a.jsonl': fixture('doccano.jsonl') }, { reopenEmpty: true });
    expect(reopened.map(({ completions }) => completions.length)).toEqual([1, 0]);
  });

  test('a relation with a score is a suggestion, and finishes nothing', async () => {
    const [doc] = await read({
      'a.jsonl': fixture('doccano.jsonl').replace('"type"', '"score": 0.9, "type"'),
    });
    expect(doc).toMatchObject({
      judgements: [],
      completions: [],
      suggestions: [{ from: 4, to: 9, score: 0.9 }],
    });
  });

  test('JSON may have Python’s NaN, offsets as strings and a comma after a line', async () => {
    const [doc] = await read({
      'a.jsonl': '{"text":"健はNaN","label":[["0","1","PER"]],"score":NaN},\n{"text":"葵"}',
    });
    expect([doc.text, ...names(doc)]).toEqual(['健はNaN', '健:PERSON']);
  });

  test('labels without an annotator can be named after their file, or their brat folder', async () => {
    const brat = { 'all/ken/a.ann': fixture('trip.ann'), 'all/ken/a.txt': fixture('trip.txt') };
    const { namesGiven } = await readFiles(filesOf({ 'all/aoi.jsonl': fixture('doccano.jsonl'), ...brat }), {
      annotator: BY_FILE,
    });
    expect(namesGiven).toEqual(['aoi', 'ken']);
  });

  test('older doccano has triples and "data"', async () => {
    const [doc] = await read({ 'a.jsonl': '{"data":"健は来た","label":[[0,1,"人名"]]}' });
    expect(names(doc)).toEqual(['健:PERSON']);
  });

  test('brat is read in two passes, with notes and doubts, and says that events are left out', async () => {
    const { documents, notes } = await readFiles(
      filesOf({ 'a.ann': fixture('trip.ann'), 'a.txt': fixture('trip.txt') }),
    );
    expect(documents.map(names)).toEqual([['𠮷田:PERSON', '大阪:LOCATION', '京都:LOCATION']]);
    expect(documents[0].judgements).toMatchObject([
      { verdict: 'related', note: '主語はゼロ代名詞' },
      { verdict: 'unsure', type: 'Visited' },
    ]);
    expect(notes.map(({ en }) => en)).toEqual(['Events left out: 1']);
  });

  test('Label Studio gives each annotator their own labels, and honours a direction', async () => {
    const [doc] = await readFixtures('label-studio.json');
    expect(names(doc)).toEqual(['𠮷田:PERSON', '京都:LOCATION']);
    expect(doc.judgements).toMatchObject([{ from: 0, to: 1, type: 'moved_to', annotator: 'user 1' }]);
    expect(doc.completions.map(({ annotator }) => annotator)).toEqual(['user 1', 'ken@example.org']);
  });

  test('Label Studio’s JSON-MIN comes with a warning', async () => {
    const task = { text: '健は来た', label: [{ start: 0, end: 1, text: '健', labels: ['PER'] }] };
    const { documents, notes } = await readFiles(filesOf({ 'a.json': JSON.stringify([task]) }));
    expect(documents.map(names)).toEqual([['健:PERSON']]);
    expect(notes[0].en).toContain('JSON-MIN');
  });

  test('DocRED has one judgement for two entities, in its evidence, and a short mention is mended', async () => {
    const [doc] = await read({ 'a.json': fixture('docred.json'), 'rel_info.json': '{"P551":"residence"}' });
    expect(names(doc)).toEqual(['健:PERSON', '京都府:LOCATION', '健:PERSON', '京都府:LOCATION']);
    expect(doc.judgements).toMatchObject([{ from: 1, to: 3, type: 'residence' }]);
  });

  test.each(['trip.cabocha', 'trip.conllu'])('%s brings its names and its parse', async (name) => {
    const [doc] = await read({ 'unnamed.txt': fixture(name) });
    expect(names(doc)).toEqual(['健:PERSON', '京都府:LOCATION']);
    expect(parse(doc)).toEqual(['健は→2', '京都府へ→2', '来た→-1']);
  });

  test('a parse without names leaves them to the tagger', async () => {
    const [doc] = await read({
      'a.dep': fixture('trip.cabocha')
        .replace(/\t[BIO]\b.*/g, '')
        .replaceAll('\t', '   '),
    });
    expect(doc.mentions).toBeUndefined();
    expect(doc.phrases).toHaveLength(3);
  });

  test('KNP has its parentheses put back, with coreference and zero pronouns', async () => {
    const [doc] = await readFixtures('trip.knp');
    expect(parse(doc)).toEqual(['森野健（ケン）は→2', '京都へ→2', '来た。→-1', '学んだ。→-1']);
    expect(doc.sentences).toHaveLength(2);
    expect(names(doc)).toEqual(['森野健:PERSON', 'ケン:PERSON', '京都:LOCATION']);
    expect(doc.mentions[1].entity).toBe(doc.mentions[0].entity);
    const zeros = doc.zeros.map((zero) => [zero, ...zero.antecedents].map((span) => textOf(doc.text, span)));
    expect(zeros).toEqual([['学んだ', '森野健', 'ケン']]);
  });

  test('a table gives the same under a title, with empty rows, other delimiters and other letter case', async () => {
    const view = (documents) => documents.map(({ title, text }) => [title, text]);
    const expected = [
      ['旅', '健は来た。'],
      ['読書', '葵は読む。'],
    ];
    for (const table of [
      'title,text\n旅,健は来た。\n読書,葵は読む。',
      '記事の一覧,\n\nTitle, TEXT \n旅,健は来た。\n,\n読書,葵は読む。\n\n',
      'title,text\r\n旅,健は来た。\n読書,"葵は読む。"\r\n',
      'title,text\r旅,健は来た。\r読書,葵は読む。\r',
      'sep=;\r\ntitle;本文\r\n旅;健は来た。\r\n読書;葵は読む。\r\n',
      'title\ttext\t\n旅\t健は来た。\t\n読書\t葵は読む。\t\n',
    ]) {
      expect(view(await read({ 'a.CSV': table }))).toEqual(expected);
    }
    expect((await readFixtures('table.csv'))[0].text).toBe('健は大阪を訪れた。\nその後、"京都"へ移った。');
  });

  test('a table without a known text column asks for one', async () => {
    const table = { 'a.csv': 'no,感想\n1,京都はよい。' };
    expect(await readFiles(filesOf(table))).toMatchObject({ documents: [], columns: ['no', '感想'] });
    expect(await read(table, { textColumn: '感想' })).toMatchObject([{ text: '京都はよい。' }]);
  });

  test('a cell that reads like the name of a column does not make its row the header', async () => {
    const rows = '0,健は来た。,記事\n1,葵は読む。,日記';
    expect(await read({ 'a.csv': `,text,kind\n${rows}` })).toMatchObject([
      { text: '健は来た。' },
      { text: '葵は読む。' },
    ]);
    expect(await problemsOf({ 'a.csv': `no,感想,種類\n${rows}` })).toEqual([
      expect.stringContaining('found: no, 感想, 種類'),
    ]);
  });

  test('JSONL keys in other letter case keep their names', async () => {
    const [doc] = await read({ 'a.jsonl': JSON.stringify({ Text: '健は来た', Entities: [entity(0, 1)] }) });
    expect(names(doc)).toEqual(['健:PERSON']);
  });

  test('archives come in file-manager order, without clutter, and with Shift_JIS names', async () => {
    const zip = zipSync({
      'a/10.txt': utf8('十'),
      'a/2.txt': utf8('二'),
      '__MACOSX/._2.txt': utf8('x'),
      'zzzz.txt': utf8('京'),
    });
    const marker = Buffer.from(zip).toString('latin1').replaceAll('zzzz', '\x8b\x9e\x93\x73');
    const documents = await read({ 'a.zip.gz': gzipSync(Buffer.from(marker, 'latin1')) });
    expect(documents.map(({ title }) => title)).toEqual(['2', '10', '京都']);
  });
});

describe('bytes and offsets', () => {
  const encoded = (text, to) =>
    Uint8Array.from(Encoding.convert(Encoding.stringToCode(text), { to, from: 'UNICODE' }));
  const ENCODERS = {
    'UTF-8 with a BOM': (text) => utf8(`\ufeff${text}`),
    'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    Shift_JIS: (text) => encoded(text, 'SJIS'),
    'EUC-JP': (text) => encoded(text, 'EUCJP'),
  };

  test.each(Object.keys(ENCODERS))('%s gives the same documents', async (encoding) => {
    for (const name of [
      'doccano.jsonl',
      'docred.json',
      'table.csv',
      'trip.knp',
      'trip.cabocha',
      'trip.conllu',
    ]) {
      expect(await read({ [name]: ENCODERS[encoding](fixture(name)) })).toEqual(await readFixtures(name));
    }
    const text = '　髙橋は①番の部屋にいる。';
    expect(await read({ 'a.txt': ENCODERS[encoding](text) })).toMatchObject([{ text }]);
  });

  test('an encoding other than Unicode is named', async () => {
    const text = '健は来た。';
    const { notes } = await readFiles(filesOf({ 'a.txt': encoded(text, 'SJIS'), 'b.txt': text }));
    expect(notes.map(({ en }) => en)).toEqual(['Files read as Shift_JIS: 1']);
  });

  test.each(['doccano.jsonl', 'label-studio.json', 'trip.knp', 'trip.cabocha', 'trip.conllu'])(
    'CRLF between the lines of %s changes nothing',
    async (name) => {
      expect(await read({ [name]: fixture(name).replaceAll('\n', '\r\n') })).toEqual(
        await readFixtures(name),
      );
    },
  );

  test.each([
    ['code points', 16],
    ['code points with CRLF as one', 15],
    ['UTF-16 units', 17],
  ])('a quoted span is found when it counts %s', async (_, start) => {
    const text = fixture('trip.txt').replace('\n', '\r\n');
    const [doc] = await read({ 'a.txt': text, 'a.ann': `T1\tLOC ${start} ${start + 2}\t京都` });
    expect(names(doc)).toEqual(['京都:LOCATION']);
  });

  test('brat may have counted a byte order mark', async () => {
    const [doc] = await read({ 'a.txt': '\ufeff健は京都へ', 'a.ann': 'T1\tLOC 3 5\t京都' });
    expect(names(doc)).toEqual(['京都:LOCATION']);
  });

  test('a file that quotes nothing and fits two units is reported as ambiguous', async () => {
    const files = { 'a.jsonl': JSON.stringify({ text: '😀と健太が来た', entities: [entity(2, 4)] }) };
    expect((await readFiles(filesOf(files))).ambiguities[0].options).toEqual([
      { unit: 'utf16', samples: ['と健'] },
      { unit: 'code-points', samples: ['健太'] },
    ]);
    expect(names((await read(files, { unitOf: () => 'code-points' }))[0])).toEqual(['健太:PERSON']);
  });
});

describe('bad input', () => {
  test('each broken document is listed with its line, and the good ones are kept', async () => {
    const lines = [
      { text: '一' },
      '{"text": "二',
      { text: '三', entities: [entity(0, 5)] },
      { text: ' ' },
      { text: '五', entities: [entity(0, 1)], relations: [{ from_id: 0, to_id: 3 }] },
      { text: 6 },
      { text: '七' },
    ];
    const files = {
      'a.jsonl': lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line))).join('\n'),
    };
    expect((await readFiles(filesOf(files))).documents.map(({ text }) => text)).toEqual(['一', '七']);
    expect(await problemsOf(files)).toEqual(
      [
        '2: This is not valid JSON',
        '3: The span 0–5',
        '4: The text is empty',
        '5: A relation refers',
        '6: "text" is',
      ].map((start) => expect.stringContaining(`a.jsonl, line ${start}`)),
    );
    await expect(read(files)).rejects.toThrow('line 2');
  });

  test.each([
    [{ 'a.ann': 'T1\tPER 0 1\t健' }, 'a.txt, is missing'],
    [{ 'a.txt': '葵は', 'a.ann': '\nT1\tPER 0 1\t健' }, 'line 2: The span 0–1 should be "健"'],
    [{ 'a.csv': 'id,text\n1,"二\n行"\n2,a,b' }, 'line 4: The row has a stray quote'],
    [{ 'a.jsonl': '{"text":"健は","label":[[0,1,"PER"],[1,null,"LOC"]]}' }, '"label.1.1" is missing'],
    [{ 'a.txt': utf8('健は京都へ行った').subarray(0, -2) }, 'damaged bytes'],
    [{ 'a.txt': Buffer.from('\x8c\x92\x85\x40', 'latin1') }, 'damaged bytes'],
    [
      {
        'a.yukari': Buffer.from(
          '{"format":"yukari-backup","version":1}\n{"\x8c\x92":1}\n{"end":true}',
          'latin1',
        ),
      },
      'line 2: This is not text',
    ],
    [{ 'a.json': '[]' }, 'no documents'],
    [{ 'a.png': Uint8Array.from({ length: 300 }, (_, index) => index * 37) }, 'not text'],
    [{ 'a.xlsx': zipSync({ 'sheet.xml': utf8('<a/>') }) }, 'Save it as plain text or CSV'],
    [{ 'a.gz': gzipSync(utf8('健は来た')).slice(0, -6) }, 'damaged'],
    [{ 'a.yukari': '{"format":"yukari-backup","version":2}\n' }, 'newer Yukari'],
    [{ 'a.yukari': '{"format":"yukari-backup","version":1}\n' }, 'Part of the backup is missing'],
    [{ 'a.json': '{"format":"yukari-detector","version":99}' }, 'newer Yukari'],
  ])('case %# names its cause', async (files, cause) => {
    expect(await problemsOf(files)).toEqual([expect.stringContaining(cause)]);
  });

  test('a document with a million faults is refused at the first', async () => {
    const started = performance.now();
    const files = { 'a.jsonl': `{"text":"健","entities":[{}${',{}'.repeat(990_000)}]}` };
    expect(await problemsOf(files)).toEqual([
      expect.stringContaining('"entities.0.start_offset" is missing'),
    ]);
    expect(performance.now() - started).toBeLessThan(5000);
  });

  test('input past a limit is refused', async () => {
    const bomb = Buffer.from(zipSync({ 'a.txt': utf8('a') }, { level: 0 }));
    bomb.writeUInt32LE(2 ** 31, bomb.indexOf('PK\x01\x02') + 24);
    const nested = [1, 2, 3, 4].reduce((bytes) => gzipSync(bytes), utf8('健'));
    const files = {
      'a.json': `{"text":"健","meta":${'['.repeat(100_000)}}`,
      'b.txt': 'a'.repeat(LIMITS.documentLength + 1),
      'c.zip': bomb,
      'd.gz': nested,
      'e.csv': `text\n健${','.repeat(LIMITS.documentLength)}`,
      'f.jsonl': `{"text":"健","entities":[0${',0'.repeat(LIMITS.jsonItems)}]}`,
      'g.yukari': `{"format":"yukari-backup","version":1}${'\n'.repeat(LIMITS.lines + 1)}`,
    };
    expect(await problemsOf(files)).toEqual(
      [
        'nested more than 64',
        'longer than 2,000,000',
        'larger than 100 MB',
        'nested more than 3',
        'longer than 2,000,000',
        '5,000,000 items',
        '5,000,000 lines',
      ].map((cause) => expect.stringContaining(cause)),
    );
    await expect(read({ 'a.jsonl': '{}\n'.repeat(5000) })).rejects.toThrow('More than 1000 documents');
  });
});

describe('seeded mutations', () => {
  const INSERTS = [
    '',
    '-1',
    '0',
    '99999999999',
    '1e9',
    'null',
    '[]',
    '{}',
    '"',
    '\t',
    '\n',
    ' ',
    '*',
    'EOS\n',
    '__proto__',
    '😀',
  ];
  const mutations = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom(...INSERTS)), {
    minLength: 1,
    maxLength: 3,
  });

  /** Edits whole numbers, words and marks, so that many mutants get past the first check. */
  function mutate(source, edits) {
    const pieces = source.match(/-?\d+|"[^"\n]*"|\w+|[^]/gu);
    for (const [place, length, insert] of edits)
      pieces.splice(place % (pieces.length + 1), length > 3 ? 1 : length, insert);
    return pieces.join('');
  }

  test.each(readdirSync(FOLDER))('of %s give sound documents or a clear problem', async (name) => {
    const companions = name.startsWith('trip.') && /ann|txt/.test(name) ? ['trip.ann', 'trip.txt'] : [];
    await fc.assert(
      fc.property(mutations, async (edits) => {
        const files = Object.fromEntries(companions.map((other) => [other, fixture(other)]));
        const { documents, problems } = await readFiles(
          filesOf({ ...files, [name]: mutate(fixture(name), edits) }),
        );
        expect(documents.length + problems.length).toBeGreaterThan(0);
        for (const { cause } of problems) expect(cause.en + cause.ja).not.toMatch(/[\r\n]|NaN/);
        for (const {
          text,
          mentions = [],
          sentences = [],
          phrases = [],
          zeros = [],
          judgements,
        } of documents) {
          const spans = [...mentions, ...sentences, ...phrases, ...zeros];
          expect(spans.every(({ start, end }) => start >= 0 && start < end && end <= text.length)).toBe(true);
          const ids = new Set(mentions.map(({ id }) => id));
          expect(judgements.every(({ from, to }) => ids.has(from) && ids.has(to))).toBe(true);
        }
      }),
      { numRuns: 400 },
    );
  });
});
