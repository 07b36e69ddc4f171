import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import which from 'which';

// Playwright drives only its own build of Firefox, so an installed one is driven over WebDriver BiDi.
const firefox =
  process.env.FIREFOX_PATH ??
  ['firefox-esr', 'firefox'].map((name) => which.sync(name, { nothrow: true })).find(Boolean);

test('the main path passes in Firefox', async ({ baseURL }) => {
  test.skip(!firefox, 'There is no Firefox on PATH or in FIREFOX_PATH.');
  test.slow();
  const browser = await launch({
    browser: 'firefox',
    executablePath: firefox,
    extraPrefsFirefox: { 'intl.accept_languages': 'en' },
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(90_000);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    const click = (selector) => page.locator(selector).click();
    const shows = (words) =>
      page.waitForFunction((wanted) => document.body.innerText.includes(wanted), { polling: 200 }, words);
    await page.setViewport({ width: 1440, height: 900 });

    await page.goto(
      `${baseURL}#/analyze?text=${encodeURIComponent('佐藤花子さんは京都を訪れた。翌日、奈良へ向かった。')}`,
    );
    await click('mark::-p-text(京都)');
    await page.waitForSelector('svg[aria-label^="CS tree under 京都. wa: 佐藤花子"]');

    await click('nav a::-p-text(Annotate)');
    await click('button::-p-text(Open the sample corpus)');
    await shows('STR-CS ');
    await click('mark[data-type="PERSON"]');
    await click('mark[data-type="LOCATION"]');
    await page.keyboard.press('Enter');
    await shows('100 done (1 by you)');
    await shows('Saved');

    await click('nav a::-p-text(Corpora)');
    // The list comes last. A reload before it would cut off its worker's script, which Firefox reports.
    await shows('117 documents');
    await page.reload();
    await shows('117 documents');
    await shows('100 of 117 done');
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
