import { expect, test } from 'vitest';
import { PERSON_LOCATION } from '../corpus/entity-types.ts';
import { parseMarkup } from '../formats/markup.ts';
import { addTies } from './network.ts';

const [visit, stay] = parseMarkup(`[金沢]を{森野=森野葵}が訪れた。{森野葵}は記者だ。 | 森野葵 金沢:訪れ
{森野葵}は[金沢]に住む。[富山]は雨だ。 | 森野葵 金沢:住む`).map((doc, id) => ({ ...doc, id }));
const prediction = { antecedent: stay.mentions[0], following: stay.mentions[2], related: true, score: 0.9 };

function network(...documents) {
  const ties = new Map();
  for (const doc of documents) addTies(ties, doc, PERSON_LOCATION, doc.id === stay.id ? [prediction] : []);
  return [...ties.values()].map(({ ends, evidence }) => [
    ...ends.map(({ name }) => name),
    evidence.map(({ word, score }) => word ?? score),
  ]);
}

test('joins documents by the fullest name, and lets no prediction overrule a person', () => {
  expect(network(visit, stay)).toEqual([['森野葵', '金沢', ['訪れ', '住む']]]);
});

test('adds predictions where a pair is not judged', () => {
  expect(network({ ...stay, completions: [] })).toEqual([
    ['森野葵', '金沢', ['住む']],
    ['森野葵', '富山', [0.9]],
  ]);
});
