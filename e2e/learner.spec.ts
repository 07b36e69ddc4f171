import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { sampleModels } from './sample-models.ts';

test('the browser trains the same models as Node, bit for bit', async ({ page }) => {
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'silent',
    build: { write: false, lib: { entry: 'e2e/sample-models.ts', name: 'sample', formats: ['iife'] } },
  });
  await page.addScriptTag({ content: output[0].code });
  const models = sampleModels();
  expect(JSON.parse(models).map(({ rules }) => rules.length > 50)).toEqual([true, true]);
  expect(await page.evaluate('sample.sampleModels()')).toBe(models);
});
