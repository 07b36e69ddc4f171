import { expect, it } from 'vitest';
import { loadAsset } from '../../cli/assets.ts';
import { loadAnalyzer } from '../analyzer.ts';
import { SYNTAX_ASSET } from '../assets.ts';
import { loadTokenizer } from '../tokenizer.ts';
import { packSyntaxModel } from './model.ts';
import { readParsedSentence } from './notation.ts';
import { trainSyntaxModel } from './training.ts';

const sentences = ['兄と= 姉は>3 京都に ついて 話した。', '犬が>3 古い 橋を 渡る。'].map(readParsedSentence);
const treebank = Array.from({ length: 30 }, () => sentences).flat();
const tokenizer = await loadTokenizer(loadAsset);
const train = () => packSyntaxModel(trainSyntaxModel(treebank, tokenizer));

it('learns a treebank, boundaries inside tokens included', async () => {
  const analyzer = await loadAnalyzer(async (path) => (path === SYNTAX_ASSET ? train() : loadAsset(path)));
  for (const { text, phrases } of sentences)
    expect(analyzer.analyze({ text }).phrases).toMatchObject(phrases);
});

it('writes the same bytes every time', () => {
  expect(train()).toEqual(train());
});
