import { readdir } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import type * as ComlinkModule from 'comlink';
import type kuromojiModule from 'kuromoji';
import type { StockTokenizer } from 'kuromoji';
import { chromiumOptions } from '../../scripts/chromium.ts';
import { KUROMOJI } from '../../scripts/stock-kuromoji.ts';
import { serveSite } from '../../src/cli/site-server.ts';
import { PERSON_LOCATION } from '../../src/corpus/entity-types.ts';
import type { Engine } from '../../src/worker/engine.ts';

// The globals of the two scripts that are added to the page.
declare const Comlink: typeof ComlinkModule;
declare const kuromoji: typeof kuromojiModule;

export interface BrowserTiming {
  loadSeconds: number;
  workSeconds: number;
}

const DIST = new URL('../../dist/', import.meta.url);
const COMLINK = new URL('../../node_modules/comlink/dist/umd/comlink.js', import.meta.url);

/** The built engine, asked for each text's analysis and relations as the Analyze screen asks. */
async function timeEngine(page: Page, texts: string[]): Promise<BrowserTiming> {
  const script = (await readdir(new URL('assets', DIST))).find((name) => /^engine-.*\.js$/.test(name));
  await page.addScriptTag({ path: fileURLToPath(COMLINK) });
  return page.evaluate(
    async ({ script, texts, typePairs }) => {
      const start = performance.now();
      const worker = new Worker(`assets/${script}`, { type: 'module' });
      const engine = Comlink.wrap<Engine>(worker);
      await engine.find({ text: '' }, typePairs);
      const loaded = performance.now();
      for (const text of texts) await engine.find({ text }, typePairs);
      worker.terminate();
      return { loadSeconds: (loaded - start) / 1000, workSeconds: (performance.now() - loaded) / 1000 };
    },
    { script, texts, typePairs: PERSON_LOCATION },
  );
}

/** kuromoji's own browser build, only tokenising. */
async function timeStockKuromoji(page: Page, url: string, texts: string[]): Promise<BrowserTiming> {
  await page.goto(`${url}blank`);
  await page.addScriptTag({ url: 'build/kuromoji.js' });
  return page.evaluate(async (texts) => {
    const start = performance.now();
    const tokenizer = await new Promise<StockTokenizer>((resolve, reject) => {
      kuromoji.builder({ dicPath: 'dict' }).build((error, built) => (error ? reject(error) : resolve(built)));
    });
    const loaded = performance.now();
    for (const text of texts) tokenizer.tokenize(text);
    return { loadSeconds: (loaded - start) / 1000, workSeconds: (performance.now() - loaded) / 1000 };
  }, texts);
}

export async function timeInChromium(
  texts: string[],
): Promise<{ engine: BrowserTiming; kuromoji: BrowserTiming }> {
  const site = await serveSite('127.0.0.1', 0, DIST);
  const stock = await serveSite('127.0.0.1', 0, KUROMOJI);
  // The server would declare its .gz files compressed, and kuromoji must unpack them itself.
  stock.server.prependListener('request', (_, response) =>
    response.setHeader('Content-Encoding', 'identity'),
  );
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage();
    await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await page.goto(`${site.url}blank`);
    return {
      engine: await timeEngine(page, texts),
      kuromoji: await timeStockKuromoji(page, stock.url, texts),
    };
  } finally {
    await browser.close();
    site.server.close();
    stock.server.close();
  }
}
