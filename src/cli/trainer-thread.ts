import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { Trainer } from '../evaluation/trainer.ts';

if (parentPort) expose(new Trainer(), nodeEndpoint(parentPort));
