import type { Trainer, TrainerHandle } from '../../evaluation/trainer.ts';
import { connect } from '../channel.ts';

const spawn = () =>
  new Worker(new URL('./trainer-worker.ts', import.meta.url), { type: 'module', name: 'trainer' });

/**
 * Lends `count` trainers to a job, each in a worker of its own. They end with the job, and at once when it
 * is cancelled, however long their rounds are.
 */
export async function withTrainers<Result>(
  count: number,
  signal: AbortSignal,
  job: (trainers: TrainerHandle[]) => Promise<Result>,
): Promise<Result> {
  const connections = Array.from({ length: count }, () => connect<Trainer>(spawn));
  let isOver = signal.aborted;
  function end() {
    isOver = true;
    for (const connection of connections) connection.stop();
  }

  const trainers = connections.map((connection): TrainerHandle => {
    // A call on a stopped connection would start its worker again.
    const call: typeof connection.call = (request) =>
      isOver ? Promise.reject(new DOMException('The job is over.', 'AbortError')) : connection.call(request);
    return {
      load: (...values) => call((trainer) => trainer.load(...values)),
      unload: (...values) => call((trainer) => trainer.unload(...values)),
      start: (...values) => call((trainer) => trainer.start(...values)),
      advance: (...values) => call((trainer) => trainer.advance(...values)),
      classifier: () => call((trainer) => trainer.classifier()),
    };
  });

  signal.addEventListener('abort', end);
  try {
    return await job(trainers);
  } finally {
    signal.removeEventListener('abort', end);
    end();
  }
}
