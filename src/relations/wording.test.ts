import { expect, test } from 'vitest';
import { loadAsset } from '../cli/assets.ts';
import { loadDetector } from './detector.ts';
import { node } from './features/feature-tree.ts';
import { wordingOfRule } from './wording.ts';

const tree = (label, ...children) => node(label, children);

test.each([
  [
    tree('pair', tree('tie:zero'), tree('place-predicate:move')),
    'The person is the unsaid subject of the clause with the place; the place depends on a word for going or coming',
    '人物が場所を含む節の省略された主語である。かつ、場所が移動を表す語に係る',
  ],
  [tree('title:ruler', tree('word:首相')), 'The person is called by “首相”', '人物に「首相」が付く'],
  [
    tree('between', tree('word:の', tree('word:<PERSON>'))),
    "The words between the names begin with “の [a person's name]”",
    '二つの間の語が「の [人名]」で始まる',
  ],
  [
    tree('structure', tree('center:wa:antecedent')),
    'The CS path begins “は: the earlier name”',
    'CS のパスが「は: 先行する固有表現」で始まる',
  ],
  [
    tree('link:で', tree('head:病院'), tree('link:の', tree('end:following'))),
    'The dependency path has “[the later name]の → 病院で”',
    '係り受けパスに「[後続の固有表現]の → 病院で」がある',
  ],
  [tree('~sentences:9+'), 'The names are 9 or more sentences apart', '二つが9文以上離れている'],
  [tree('not:kind:country'), 'The place is no country', '場所が国ではない'],
])('words the rule %#', (pattern, en, ja) => {
  expect(wordingOfRule(pattern)).toEqual({ en, ja });
});

test('every shipped rule has a wording, with no label or placeholder left in it', async () => {
  const { classifier } = await loadDetector(loadAsset);
  const unworded = classifier.rules
    .map(({ pattern }) => wordingOfRule(pattern).ja)
    .filter((wording) => /[a-z]{3}|[{}]/.test(wording.replaceAll(/「[^「」]*」/g, '')));
  expect(unworded).toEqual([]);
});
