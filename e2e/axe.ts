import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** In both themes. For the whole page it waits out the notices, whose contrast is low while they fade. */
export async function expectAccessible(page: Page, part?: string) {
  if (!part) await expect(page.locator('[data-sonner-toast]')).toHaveCount(0);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page });
    expect((await (part ? axe.include(part) : axe).analyze()).violations).toEqual([]);
  }
}
