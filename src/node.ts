// `yukari/node`: reads the packaged dictionary and models from disk.

export { loadAsset } from './cli/assets.ts';
