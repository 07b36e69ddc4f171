import 'fake-indexeddb/auto';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { loadAsset } from '../cli/assets.ts';
import { parseMarkup } from '../formats/markup.ts';
import { loadAnalyzer } from '../language/analyzer.ts';
import { loadDetector } from '../relations/detector.ts';
import { writeModel } from '../relations/model-file.ts';
import { changeSettings, createCorpus, setModel } from '../storage/corpora.ts';
import { database } from '../storage/database.ts';
import { putDocuments } from '../storage/documents.ts';
import { deleteDocuments } from '../storage/trash.ts';
import { Library } from './library.ts';
import { createSuggestions } from './suggestions.ts';

const models = vi.hoisted(() => ({}));
vi.mock('./models.ts', () => ({ loadModels: async () => models }));
beforeAll(async () => {
  Object.assign(models, { analyzer: await loadAnalyzer(loadAsset), detector: await loadDetector(loadAsset) });
});
afterEach(() => vi.restoreAllMocks());

/** A corpus in which being born somewhere counts, but visiting does not, and one unlabelled visit. */
async function openCorpus(labelled) {
  const lines = Array.from({ length: labelled }, (_, at) =>
    at % 4 === 3 ? `{葵}は${at}年に[金沢]で生まれた。 | 葵 金沢` : `{健}は${at}日に[大阪]を訪れた。`,
  );
  const [open, ...done] = parseMarkup(['{花子}は5日に[京都]を訪れた。', ...lines].join('\n'));
  const corpusId = await createCorpus('test', [{ ...open, completions: [] }, ...done]);
  const [openId, ...doneIds] = await database.documents.where({ corpusId }).primaryKeys();
  const suggestions = createSuggestions(new Library());
  const visit = async () => (await suggestions.suggest(openId))[0];
  return { corpusId, openId, doneIds, suggestions, visit };
}

async function judge(id, verdict) {
  const doc = await database.documents.get(id);
  const [from, to] = doc.mentions.map((mention) => mention.id);
  const judgements = [{ annotator: 'me', from, to, verdict }];
  await database.write(() => putDocuments([{ ...doc, revision: doc.revision + 1, judgements }]));
}

test('one judgement moves the scores at once, but only a little', async () => {
  const { openId, visit } = await openCorpus(0);
  const before = await visit();
  await judge(openId, 'unrelated');
  const after = await visit();
  expect(after.score).toBeLessThan(before.score);
  expect(after.related).toBe(true);
});

test('a corpus with another idea of related wins, until its labels are deleted', async () => {
  const { corpusId, doneIds, suggestions, visit } = await openCorpus(200);
  const shipped = await visit();
  expect(shipped.related).toBe(true);
  await suggestions.caughtUp(corpusId);
  expect((await visit()).related).toBe(false);

  await deleteDocuments(doneIds);
  await suggestions.caughtUp(corpusId);
  expect((await visit()).score).toBe(shipped.score);
});

test('a burst of requests after a judgement learns once, and analyses nothing again', async () => {
  const { corpusId, openId, suggestions, visit } = await openCorpus(30);
  await suggestions.caughtUp(corpusId);
  await visit();
  const before = await suggestions.detectorOf(corpusId);
  const analyze = vi.spyOn(models.analyzer, 'analyze');
  await judge(openId, 'related');
  const burst = await Promise.all(Array.from({ length: 20 }, () => suggestions.detectorOf(corpusId)));
  expect(new Set(burst.map(({ index }) => index)).size).toBe(1);
  expect(burst[0].index).not.toBe(before.index);
  expect(analyze).not.toHaveBeenCalled();
});

test("a loaded model of the paper's is used as it is, at its own threshold", async () => {
  const { corpusId, visit } = await openCorpus(4);
  await changeSettings(corpusId, () => ({ threshold: 0.9 }));
  const model = { featureSet: 'STR', typePairs: [], threshold: 0, classifier: { bias: 0.25, rules: [] } };
  await setModel(corpusId, { name: 'mine', bytes: writeModel(model) });
  expect(await visit()).toMatchObject({ score: 0.25, related: true });
});
