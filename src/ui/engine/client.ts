import { connect } from '../../worker/channel.ts';
import type { Engine } from '../../worker/engine.ts';
import { KEY_CHANNEL } from '../../worker/pacer.ts';

const keys = new BroadcastChannel(KEY_CHANNEL);
addEventListener('keydown', () => keys.postMessage(null), { capture: true });

/** Asks the engine, which first loads its models if the request needs them. */
export const callEngine = connect<Engine>(
  () => new Worker(new URL('../../worker/engine.ts', import.meta.url), { type: 'module', name: 'engine' }),
).call;
