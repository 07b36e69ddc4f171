import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { chromiumOptions } from '../scripts/chromium.ts';
import { serveSite } from '../src/cli/site-server.ts';

/** Drives the built site with a new profile on disk, since a private one keeps its database in memory. */
export async function inFreshBrowser<Result>(work: (page: Page) => Promise<Result>): Promise<Result> {
  const { url, server } = await serveSite('127.0.0.1', 0, new URL('../dist/', import.meta.url));
  const profile = await mkdtemp(join(tmpdir(), 'yukari-'));
  const context = await chromium.launchPersistentContext(profile, {
    ...chromiumOptions(),
    baseURL: url,
    locale: 'en-GB',
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
  });
  context.setDefaultTimeout(300_000);
  try {
    return await work(context.pages()[0]);
  } finally {
    await context.close();
    server.close();
    await rm(profile, { recursive: true });
  }
}
