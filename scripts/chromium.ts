import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium, type LaunchOptions } from '@playwright/test';
import which from 'which';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The browser named by CHROMIUM_PATH, else one on PATH, else Playwright's own, downloaded once. */
function findChromium(): string {
  const installed =
    process.env.CHROMIUM_PATH ?? COMMANDS.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (installed) return installed;
  if (!existsSync(chromium.executablePath()))
    execSync('npx playwright install chromium', { stdio: 'inherit' });
  return chromium.executablePath();
}

export function chromiumOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] };
}
