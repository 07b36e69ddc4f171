import { expect, test } from 'vitest';
import { loadAsset } from '../src/cli/assets.ts';
import { loadAnalyzer } from '../src/language/analyzer.ts';
import { loadDetector } from '../src/relations/detector.ts';
import { readOwnTexts } from './own-texts.ts';
import { scoreSuite } from './suite.ts';

test('the suite of constructions comes out exactly: 19 texts in 20 with names given, nine in ten from raw text', async () => {
  const { namesGiven, rawText } = scoreSuite(
    await readOwnTexts('suite/dev.txt'),
    await loadAnalyzer(loadAsset),
    await loadDetector(loadAsset),
  );
  expect(namesGiven).toBeGreaterThanOrEqual(0.95);
  expect(rawText).toBeGreaterThanOrEqual(0.9);
});
