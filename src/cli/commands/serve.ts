import { once } from 'node:events';
import { Command } from 'commander';
import { warn } from '../messages.ts';
import { wholeNumber } from '../options.ts';

/** A browser keeps its data by host and port, so both stay fixed unless the user asks. */
const HOST = '127.0.0.1';
const PORT = 4626;

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  await once(await open(url), 'spawn');
}

export const serve = new Command('serve')
  .description('serve the app on this computer')
  .option('--port <n>', 'the port; the browser keeps separate data for each', wholeNumber(0, 65535), PORT)
  .option('--open', 'open the app in the default browser')
  .action(async ({ port, open }: { port: number; open?: boolean }) => {
    const { serveSite } = await import('../site-server.ts');
    const { url } = await serveSite(HOST, port);
    console.log(url);
    if (open) await openBrowser(url).catch(() => warn(`No browser could be started. Open ${url} yourself.`));
  });
