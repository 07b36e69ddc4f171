/** The word that names a relation: the label of the paper's tuple [person, place, label] (section 1). */
import { RuleIndex } from '../boosting/classifier.ts';
import { indexAt, textOf } from '../corpus/span.ts';
import type { Pair, RelationWord } from './explanation.ts';
import { modalityOf } from './reading/modality.ts';
import type { Reading } from './reading/reading.ts';
import { isPersonClass } from './reading/word-classes.ts';
import { type Candidate, candidatesOf } from './relation-word/candidates.ts';
import chooser from './relation-word/chooser.json' with { type: 'json' };

/** Boosted rules that score each candidate. They serve every detector, so a corpus needs no words of its own. */
const CHOOSER = new RuleIndex(chooser);

function describe(reading: Reading, { word }: Candidate): RelationWord | undefined {
  if (!word) return undefined;
  const { analysis, surface, clauses } = reading;
  const { start, end, token } = word;
  const { lemma, pos } = analysis.tokens[token];
  const phrase = indexAt(analysis.phrases, end - 1);
  // 大統領は来ない does not deny that he is president.
  const isTitle = isPersonClass(surface.classAt(token)) && !clauses.isVerbal[phrase];
  return {
    start,
    end,
    lemma: pos.startsWith('名詞') ? textOf(analysis.text, word) : lemma,
    modality: isTitle ? undefined : modalityOf(reading, phrase),
  };
}

/** The word of each pair, supposing it related; undefined where the text only sets the two side by side. */
export function relationWordsOf(
  pairs: readonly { reading: Reading; pair: Pair }[],
): (RelationWord | undefined)[] {
  const choices = pairs.map(({ reading, pair }) => candidatesOf(reading, pair));
  const scores = CHOOSER.scoreEach(choices.flat().map(({ tree }) => tree));
  let next = 0;
  return choices.map((candidates, at) => {
    const own = scores.slice(next, (next += candidates.length));
    return describe(pairs[at].reading, candidates[own.indexOf(Math.max(...own))]);
  });
}
