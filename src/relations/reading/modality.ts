import { tailOf } from '../../centering/steps.ts';
import type { Token } from '../../language/analysis.ts';
import type { RelationWord } from '../explanation.ts';
import { LONGEST_CLIMB } from './clauses.ts';
import type { Reading } from './reading.ts';

const NEGATION = /^(?:ない|無い|ぬ|ん|まい)$/;
/** Negations that assert or oblige: 行かなければならない, 行くしかない, 行くかもしれない. */
const NO_DENIAL = /なければ|なくては|ざるを|しか|かも|に違い|だけで|のみなら/;
const CALLED_OFF =
  /^(?:中止|断念|見送る|取りやめる|取り止める|やめる|あきらめる|諦める|キャンセル|拒否|拒む|断る|否定)$/;
const INTENTION =
  /^(?:予定|つもり|計画|方針|意向|見込み|見通し|検討|希望|決める|決定|決まる|たい|う|たがる)$/;
const FUTURE_TIME = /明日|あす|あした|明後日|あさって|来[週月年春夏秋冬季]|今度|近く|近々|今後|将来|いずれ/;
/** Words that pass the question on to the predicate above them. */
const GO_BETWEEN = /^(?:こと|の|わけ|ため)$/;

/** The words that inflect a predicate: its own ending, and those of 〜ことがない or 〜を予定する above it. */
function endingsOf({ analysis, clauses }: Reading, predicate: number): Token[] {
  const { phrases, tokens } = analysis;
  const words = tailOf(analysis, { ...phrases[predicate], headToken: clauses.keyToken(predicate) });
  let at = predicate;
  for (let height = 0; height < 2 && phrases[at].head === at + 1; height++) {
    const head = tokens[clauses.keyToken(at + 1)];
    const isHelper = [NEGATION, CALLED_OFF, INTENTION, GO_BETWEEN].some((helper) => helper.test(head.lemma));
    const completes = !clauses.isVerbal[at] && /^(?:する|ある|なる|いる|行う)$/.test(head.lemma);
    if (!isHelper && !completes) break;
    words.push(head, ...tailOf(analysis, phrases[++at]));
  }
  return words;
}

/** Whether a clause is in the past or the progressive, by its own ending or that of the clause that it runs into. */
function hasHappened({ analysis }: Reading, predicate: number): boolean {
  const { phrases } = analysis;
  for (let at = predicate, height = 0; at >= 0 && height < LONGEST_CLIMB; at = phrases[at].head, height++) {
    const tail = tailOf(analysis, phrases[at]);
    if (tail.some(({ lemma, form }) => /^(?:た|いる)$/.test(lemma) || (lemma === 'だ' && form === '基本形')))
      return true;
    if ((tail.at(-1) ?? analysis.tokens[phrases[at].headToken]).form === '基本形') return false;
  }
  return false;
}

/** Whether the text denies what a bunsetsu says, or gives it only as a plan. */
export function modalityOf(reading: Reading, phrase: number): RelationWord['modality'] {
  const { text, phrases, sentences } = reading.analysis;
  const endings = endingsOf(reading, phrase);
  const isDenied = endings.some(({ lemma, pos }) => NEGATION.test(lemma) && /^(?:助動詞|形容詞)/.test(pos));
  const isAsserted = NO_DENIAL.test(endings.map(({ surface }) => surface).join(''));
  if ((isDenied && !isAsserted) || endings.some(({ lemma }) => CALLED_OFF.test(lemma))) return 'negated';
  if (endings.some(({ lemma }) => INTENTION.test(lemma))) return 'planned';
  const { start, sentence } = phrases[phrase];
  const before = text.slice(sentences[sentence].start, start);
  return FUTURE_TIME.test(before) && !hasHappened(reading, phrase) ? 'planned' : undefined;
}
