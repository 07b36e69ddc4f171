/** A job works this long before it lets other messages in. */
const SLICE_MS = 8;
/** How long jobs rest after a key: on a machine with few cores, the page needs them all to draw its answer. */
const REST_MS = 60;

export const KEY_CHANNEL = 'yukari-keys';
let restUntil = 0;

/** Makes this worker's jobs rest whenever the page tells of a key. */
export function giveWayToKeys(): void {
  new BroadcastChannel(KEY_CHANNEL).addEventListener(
    'message',
    () => (restUntil = performance.now() + REST_MS),
  );
}

/**
 * Makes a long job share its worker. Await the returned function between small steps: now and then it
 * lets waiting calls run, and it throws once `signal` is aborted.
 */
export function createPacer(signal?: AbortSignal): () => Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS;
  return async () => {
    if (performance.now() >= sliceEnd) {
      await nextTask();
      const rest = restUntil - performance.now();
      if (rest > 0) await new Promise((resolve) => setTimeout(resolve, rest));
      sliceEnd = performance.now() + SLICE_MS;
    }
    signal?.throwIfAborted();
  };
}

/** Unlike a timer, a message is not delayed by nesting or by a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
