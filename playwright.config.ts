import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/chromium.ts';

// Playwright forces colour in its workers. With both settings, each Node process that a test starts would warn.
delete process.env.NO_COLOR;

const port = Number(process.env.TEST_PORT ?? 4627);

export default defineConfig({
  testDir: 'e2e',
  timeout: 120_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    locale: 'en-GB',
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
    launchOptions: chromiumOptions(),
  },
  webServer: { command: `node lib/yukari.js serve --port ${port}`, port },
});
