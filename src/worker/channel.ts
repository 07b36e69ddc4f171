import { expose, transferHandlers, wrap, type Remote } from 'comlink';
import { InputError, type Localized } from '../corpus/input-error.ts';

// Comlink, with three things added: an AbortSignal can be an argument, an InputError keeps its wording,
// and a worker that dies fails its open calls and is started again by the next one.

transferHandlers.set('AbortSignal', {
  canHandle: (value): value is AbortSignal => value instanceof AbortSignal,
  serialize(signal: AbortSignal) {
    const { port1, port2 } = new MessageChannel();
    if (signal.aborted) port1.postMessage('abort');
    else signal.addEventListener('abort', () => port1.postMessage('abort'), { once: true });
    return [port2, [port2]];
  },
  deserialize(port: MessagePort) {
    const controller = new AbortController();
    port.onmessage = () => {
      controller.abort();
      port.close();
    };
    return controller.signal;
  },
});

type Thrown = { wording: Localized } | { original: unknown };
const throwHandler = transferHandlers.get('throw');
if (throwHandler) {
  transferHandlers.set('throw', {
    canHandle: (value): value is unknown => throwHandler.canHandle(value),
    serialize: (thrown: { value: unknown }): [Thrown, Transferable[]] => [
      thrown.value instanceof InputError
        ? { wording: thrown.value.wording }
        : { original: throwHandler.serialize(thrown)[0] },
      [],
    ],
    deserialize(thrown: Thrown) {
      if ('wording' in thrown) throw new InputError(thrown.wording);
      return throwHandler.deserialize(thrown.original);
    },
  });
}

const STOPPED: Localized = {
  en: 'The background worker stopped. Your work is safe; try again to restart it.',
  ja: 'バックグラウンド処理が停止しました。作業内容は失われていません。再試行すると再起動します。',
};

/** Call once, in the worker. */
export function serve(service: object): void {
  expose(service);
  // No event tells a page that its worker is gone, but a lock that the worker held comes free.
  if (!isSecureContext) return;
  const heldLock = crypto.randomUUID();
  void navigator.locks.request(heldLock, () => new Promise(() => postMessage({ heldLock })));
}

/** Comlink reaches into nested objects, but its own type stops at the first level. */
export type RemoteService<Service> = { [Key in keyof Service]: Remote<Service[Key]> };

export interface Connection<Service> {
  /** Runs `request` on the worker, starting it if need be. Pass callbacks through comlink's `proxy`. */
  call: <Result>(request: (service: RemoteService<Service>) => Promise<Result>) => Promise<Result>;
  /** Ends the worker and fails its open calls. */
  stop: () => void;
}

export function connect<Service>(spawn: () => Worker): Connection<Service> {
  let running: { worker: Worker; service: RemoteService<Service> } | undefined;
  const openCalls = new Set<(error: Error) => void>();

  function stop() {
    running?.worker.terminate();
    running = undefined;
    for (const fail of openCalls) fail(new InputError(STOPPED));
    openCalls.clear();
  }

  function start() {
    const worker = spawn();
    const onDeath = () => running?.worker === worker && stop();
    worker.addEventListener('error', onDeath);
    worker.addEventListener('message', ({ data }: MessageEvent<{ heldLock?: string }>) => {
      if (data.heldLock) void navigator.locks.request(data.heldLock, onDeath);
    });
    return { worker, service: wrap(worker) as RemoteService<Service> };
  }

  return {
    stop,
    call: (request) =>
      new Promise((resolve, reject) => {
        running ??= start();
        openCalls.add(reject);
        void request(running.service)
          .then(resolve, reject)
          .finally(() => openCalls.delete(reject));
      }),
  };
}
