import { expect, type Locator, type Page } from '@playwright/test';
import type { CorpusDocument } from '../../src/corpus/document.ts';
import { PERSON_LOCATION } from '../../src/corpus/entity-types.ts';
import { labelsOf } from '../../src/corpus/labels.ts';
import { worksheetOf, type EntityPair, type Grid } from '../../src/corpus/worksheet.ts';

export interface Actions {
  keys: number;
  clicks: number;
  /** Turns of the wheel, to bring a cell into view. */
  scrolls: number;
}

/** One turn of the wheel moves this far. */
const NOTCH = 120;

function sheetOf({ text, mentions = [] }: CorpusDocument) {
  return worksheetOf(text, mentions, PERSON_LOCATION, []);
}

/** The keys of the entity pairs that a document has as related. */
export function relationsOf(doc: CorpusDocument): string[] {
  const labels = labelsOf(doc);
  return sheetOf(doc)
    .ranked.filter(
      ({ first, second }) => labels.verdictOn(first.mentions[0], second.mentions[0]) === 'related',
    )
    .map(({ key }) => key);
}

export const finishButton = (page: Page): Locator => page.getByRole('button', { name: /^Mark done/ });

/**
 * Labels the open document as `gold` has it, and finishes it. It knows the answers, but learns what is
 * suggested from the screen, and acts only on what is in view.
 */
export async function label(page: Page, gold: CorpusDocument, actions: Actions): Promise<void> {
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(gold.title);
  await finishButton(page).and(page.locator(':enabled')).waitFor();
  const related = relationsOf(gold);
  const { ranked, grids } = sheetOf(gold);

  // The model learns from each correction, so the screen is read again after every one.
  for (;;) {
    const accepted = await wouldBeAccepted(page);
    const pair = ranked.find(({ key }) => related.includes(key) !== accepted.includes(key));
    if (!pair) break;
    const wanted = related.includes(pair.key);
    const cell = await scrollTo(page, grids[0], pair, actions);
    const number = await cell.getAttribute('aria-keyshortcuts');
    if (number) await page.keyboard.press(number);
    else await cell.click({ button: wanted ? 'left' : 'right' });
    actions[number ? 'keys' : 'clicks']++;
  }
  await page.keyboard.press('Enter');
  actions.keys++;
}

/** The keys of the pairs that finishing would leave related, once the screen has settled. */
async function wouldBeAccepted(page: Page): Promise<(string | undefined)[]> {
  await page.waitForFunction(() => !document.querySelector('[data-state=saving], [aria-busy=true]'));
  return page
    .getByRole('list', { name: 'Relations and suggestions' })
    .locator('[data-state=suggested], [data-state=related]')
    .evaluateAll((chips) => chips.map((chip) => chip.dataset.pair));
}

async function scrollTo(page: Page, grid: Grid, pair: EntityPair, actions: Actions): Promise<Locator> {
  const table = page.getByRole('table', { name: 'Person – Place' });
  const cell = table.locator(`[data-pair="${pair.key}"]`);
  const [column, row] = [grid.firsts.indexOf(pair.first), grid.seconds.indexOf(pair.second)];
  for (;;) {
    const [across, down] = await table.evaluate(directionTo, { column, row });
    if (across === 0 && down === 0) return cell;
    await table.locator('..').hover();
    await (down === 0 ? page.mouse.wheel(across * NOTCH, 0) : page.mouse.wheel(0, down * NOTCH));
    await page.waitForTimeout(300);
    actions.scrolls++;
  }
}

/** Runs in the page. Which way the middle of a cell lies from the part of the grid that can be clicked. */
function directionTo(table: Element, { column, row }: { column: number; row: number }): number[] {
  const [frame, whole, corner, cell] = [
    table.parentElement,
    table,
    table.querySelector('[role=cell]'),
    table.querySelector('[role=cell][aria-colindex]'),
  ].map((element) => element?.getBoundingClientRect() ?? new DOMRect());
  const x = whole.left + corner.width + (column + 0.5) * cell.width;
  const y = whole.top + corner.height + (row + 0.5) * cell.height;
  return [
    Number(x > frame.right) - Number(x < corner.right),
    Number(y > frame.bottom) - Number(y < corner.bottom),
  ];
}
