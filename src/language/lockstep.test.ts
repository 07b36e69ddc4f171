import { expect, test } from 'vitest';
import { inLockstep } from './lockstep.ts';

test('takes the jobs through a stage at a time, and gives their results in order', () => {
  const log = [];
  function* job(name, stages) {
    for (let stage = 0; stage < stages; stage++) yield void log.push(name + stage);
    return name;
  }
  expect(inLockstep([job('a', 3), job('b', 0), job('c', 2)])).toEqual(['a', 'b', 'c']);
  expect(log).toEqual(['a0', 'c0', 'a1', 'c1', 'a2']);
});
