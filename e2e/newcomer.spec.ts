import { expect, test } from '@playwright/test';

const NEWS = '森田浩二知事は5日、台湾を訪問した。翌日には沖縄へ向かう。札幌では大雪が降った。';

test('a newcomer pastes news, sees why, labels a document and watches the curve move', async ({ page }) => {
  await page.goto('');
  await page.getByRole('textbox', { name: 'Japanese text' }).fill(NEWS);
  await expect(page.getByRole('region', { name: 'Names' }).locator('mark[data-type="LOCATION"]')).toHaveText([
    '台湾',
    '沖縄',
    '札幌',
  ]);
  await page
    .getByRole('region', { name: 'Relations' })
    .getByRole('button', { name: /森田浩二 台湾/ })
    .click();
  await expect(page.getByRole('img', { name: /CS tree under 台湾\. wa: 森田浩二知事/ })).toBeVisible();

  await page.getByRole('link', { name: 'Annotate' }).click();
  await page.getByRole('button', { name: 'Open the sample corpus' }).click();
  const curves = page.getByRole('figure', { name: 'Live recall-precision curves' });
  const settled = async (documents) => {
    await expect(page.getByText(`Cross-validated on ${documents} done documents`)).toBeVisible();
    await expect(curves.getByRole('progressbar')).toBeHidden({ timeout: 60_000 });
    return curves.getByRole('img').innerHTML();
  };
  const before = await settled(99);
  for (const model of ['WD10', 'STR', 'STR-CT', 'STR-CS', 'FULL']) expect(before).toContain(`${model} `);

  const text = page.getByRole('group', { name: 'Text' });
  await text.locator('mark[data-type="PERSON"]').first().click();
  await text.locator('mark[data-type="LOCATION"]').first().click();
  await expect(page.getByRole('table').getByRole('button', { name: /: Related/ })).toHaveCount(1);
  await page.getByRole('button', { name: /^Mark done/ }).click();
  expect(await settled(100)).not.toBe(before);

  await page.reload();
  await page.getByRole('link', { name: 'Corpora' }).click();
  await expect(page.getByText('100 of 117 done')).toBeVisible();
});
