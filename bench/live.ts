import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { adaptationCurve } from './adaptation.ts';
import { inFreshBrowser } from './browser.ts';
import { timeLiveCurve } from './experiments.ts';
import type { Benchmark } from './main.ts';

const JUDGEMENTS = 10;
const BURST = 30;

const measure: Benchmark = async (data) => {
  const news = await readFile(join(data, 'corpora/news-train.jsonl.gz'));
  return {
    ...(await inFreshBrowser(async (page) => ({
      ...(await timeLiveCurve(page, news)),
      ...(await timeSuggestions(page)),
    }))),
    adaptation: {
      jacred: await adaptationCurve(join(data, 'corpora/jacred-dev.jsonl.gz'), [0, 10, 50, 200]),
      news: await adaptationCurve(join(data, 'corpora/news-dev.jsonl.gz'), [0, 10, 50]),
    },
  };
};
export default measure;

/** In the open document, while the live curve trains: the worst of single judgements, and a burst of them. */
async function timeSuggestions(page: Page) {
  const times: number[] = [];
  for (let turn = 0; turn < JUDGEMENTS; turn++) {
    times.push(await timeJudgement(page, turn));
    await page.waitForTimeout(700);
  }
  for (let turn = 0; turn < BURST; turn++) await judge(page, turn);
  return { suggestionsMs: Math.max(...times), suggestionsAfterBurstMs: await timeJudgement(page, BURST) };
}

/** Doubt changes a label whatever the corpus says of the pair, and so does taking it back. */
const judge = (page: Page, turn: number) => page.keyboard.press(turn % 2 === 0 ? 'u' : 'ControlOrMeta+z');

async function timeJudgement(page: Page, turn: number): Promise<number> {
  const bar = page.locator('[aria-busy]').filter({ has: page.getByRole('button', { name: /done/i }) });
  const watch = await bar.evaluateHandle((element) => ({
    milliseconds: new Promise<number>((resolve) => {
      addEventListener(
        'keydown',
        ({ timeStamp }) => {
          const observer = new MutationObserver(() => {
            if (element.ariaBusy === 'true') return;
            observer.disconnect();
            resolve(performance.now() - timeStamp);
          });
          observer.observe(element, { attributeFilter: ['aria-busy'] });
        },
        { capture: true, once: true },
      );
    }),
  }));
  await judge(page, turn);
  return Math.round(await watch.evaluate(({ milliseconds }) => milliseconds));
}
