import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import sirv from 'sirv';

const SUB_PATH = '/some/where/';
const TEXT = '佐藤花子さんは京都を訪れた。';

/** A plain static host that keeps the site under a sub-path, and notes what it is asked for. */
async function host() {
  const requests = [];
  const files = sirv('dist');
  const server = createServer((request, response) => {
    requests.push(request.url);
    if (!request.url.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    return files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, requests, stop };
}

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('downloads the models once, asks no other origin, and then works with the host gone', async ({
    page,
    context,
  }) => {
    const { origin, requests, stop } = await host();
    const asked = [];
    context.on('request', (request) => asked.push(request.url()));
    await page.goto(origin + SUB_PATH);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await expect(page.getByRole('progressbar')).toBeHidden();
    expect(requests.filter((url) => url.includes('ipadic.bin'))).toHaveLength(1);
    expect(requests.filter((url) => !url.startsWith(SUB_PATH))).toEqual([]);

    stop();
    await page.reload();
    await page.getByRole('textbox', { name: 'Japanese text' }).fill(TEXT);
    await expect(page.getByRole('button', { name: /佐藤花子 京都/ })).toBeVisible();
    await page.getByRole('link', { name: 'Annotate' }).click();
    await page.getByRole('button', { name: 'Open the sample corpus' }).click();
    await expect(page.getByRole('img', { name: /STR-CS/ })).toBeVisible();
    await page.getByRole('link', { name: 'Network' }).click();
    await expect(page.getByRole('region', { name: 'Evidence' })).toBeVisible();

    expect(asked.filter((url) => new URL(url).origin !== origin && !url.startsWith('data:'))).toEqual([]);
    expect(asked.filter((url) => decodeURIComponent(url).includes('佐藤'))).toEqual([]);
  });
});

test('the content security policy stops a request to another origin', async ({ page }) => {
  const other = await host();
  await page.goto('');
  const outcome = await page.evaluate(
    (url) =>
      fetch(url, { mode: 'no-cors' }).then(
        () => 'sent',
        () => 'refused',
      ),
    other.origin,
  );
  other.stop();
  expect([outcome, other.requests]).toEqual(['refused', []]);
});

test('the first screen and the whole site keep to their sizes', () => {
  const packed = (paths) => paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  const scripts = readFileSync('dist/index.html', 'utf8').matchAll(/(?:src|href)="\.\/([^"]+\.js)"/g);
  expect(packed([...scripts].map(([, path]) => `dist/${path}`))).toBeLessThan(300_000);

  const everything = readdirSync('dist', { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const unpacked = everything.reduce(
    (sum, { parentPath, name }) => sum + readFileSync(`${parentPath}/${name}`).length,
    0,
  );
  expect(unpacked).toBeLessThan(12_000_000);
});

test.describe('in a Japanese browser on a phone', () => {
  test.use({ locale: 'ja-JP', viewport: { width: 375, height: 700 }, hasTouch: true });

  test('Analyze speaks Japanese and fits the screen', async ({ page }) => {
    await page.goto(`#/analyze?text=${encodeURIComponent(TEXT)}`);
    await page.getByRole('button', { name: /佐藤花子 京都/ }).tap();
    await expect(page.getByRole('heading', { name: '判断の根拠' })).toBeInViewport();
    await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });
});
