import { accessSync, statSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';

/** Refuses an output file that is a folder, an input, or a file of an input folder. */
export function checkOverwrite(out: string, inputs: string[]): void {
  const existing = statSync(out, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new Error(`${out} is a folder. Give the name of a file to write.`);
  if (existing?.isFile() && inputs.some((input) => (resolve(out) + sep).startsWith(resolve(input) + sep)))
    throw new Error(`${out} is one of the inputs, and would be overwritten. Give another file to write.`);
}

/** Finds out before a long job, not after it, that its result cannot be saved. */
export function checkDestination(out: string, inputs: string[]): void {
  checkOverwrite(out, inputs);
  accessSync(dirname(out));
}
