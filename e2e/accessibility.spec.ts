import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';

/** Each screen, with something that shows only once it has filled. */
const SCREENS = {
  'analyze?tour=0': (page) => page.getByRole('img', { name: /CS tree/ }),
  corpora: (page) => page.getByText('117 documents'),
  annotate: (page) => page.getByRole('img', { name: /STR-CS/ }),
  review: (page) => page.getByRole('button', { name: /^Unsure/ }).first(),
  centering: (page) => page.getByRole('button', { name: 'Play' }),
  'centering/1?view=variants&rules=ga': (page) => page.getByText('CT changes for'),
  'centering/1?view=concordance': (page) => page.getByRole('table', { name: 'By rank' }),
  experiments: (page) => page.getByRole('heading', { name: 'Experiments' }),
  network: (page) => page.getByRole('img', { name: /CS tree/ }),
};

test('no screen has an axe violation in either theme', async ({ page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('#/network');
  await page.getByRole('button', { name: 'Open the sample corpus' }).click();
  await page.waitForURL(/network\/1/);

  for (const [address, filled] of Object.entries(SCREENS)) {
    await page.goto(`#/${address}`);
    await expect(filled(page)).toBeVisible();
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
      );
      expect.soft(found, `${address}, ${colorScheme}`).toEqual([]);
    }
  }
});
