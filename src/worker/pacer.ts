/** A job works this long before it lets other messages in. */
const SLICE_MS = 15;

/**
 * Makes a long job share its worker. Await the returned function between small steps: now and then it
 * lets waiting calls run, and it throws once `signal` is aborted.
 */
export function createPacer(signal?: AbortSignal): () => Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS;
  return async () => {
    if (performance.now() >= sliceEnd) {
      await nextTask();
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
