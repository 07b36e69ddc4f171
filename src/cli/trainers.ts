import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { Trainer, type TrainerHandle } from '../evaluation/trainer.ts';

/** Lends `count` trainers to a job, each in a thread of its own unless there is only one. */
export async function withTrainers<Result>(
  count: number,
  job: (trainers: TrainerHandle[]) => Promise<Result>,
): Promise<Result> {
  if (count === 1) return job([new Trainer()]);
  const threads = Array.from(
    { length: count },
    () => new Worker(new URL('trainer-thread.js', import.meta.url)),
  );
  const crashes = threads.map(async (thread): Promise<never> => {
    const [error] = await once(thread, 'error');
    throw error;
  });
  try {
    return await Promise.race([
      job(threads.map((thread) => wrap<Trainer>(nodeEndpoint(thread)))),
      ...crashes,
    ]);
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}
