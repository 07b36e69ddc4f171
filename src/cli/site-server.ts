import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { SITE } from './assets.ts';

/** Serves the built site. Port 0 takes any free one. */
export async function serveSite(
  host: string,
  port: number,
  site = SITE,
): Promise<{ url: string; server: Server }> {
  const server = createServer(sirv(fileURLToPath(site), { dev: true, etag: true })).listen(port, host);
  await once(server, 'listening').catch((cause: NodeJS.ErrnoException) => {
    if (cause.code !== 'EADDRINUSE') throw cause;
    throw new Error(
      `Port ${port} is in use. If Yukari is running, open http://${host}:${port}/; else pass --port.`,
    );
  });
  return { url: `http://${host}:${(server.address() as AddressInfo).port}/`, server };
}
