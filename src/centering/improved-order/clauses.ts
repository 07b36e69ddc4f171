import type { Analysis, Bunsetsu, Token } from '../../language/analysis.ts';
import { tailOf } from '../steps.ts';

/** What a predicate suggests about its subject: the speaker, the listener, someone who acts, or anything. */
export const DEMANDS = [
  'humble',
  'respectful',
  'sentient',
  'transitive',
  'passive',
  'state',
  'plain',
] as const;
type Demand = (typeof DEMANDS)[number];

/** How a predicate joins its sentence. */
export const JOINS = ['main', 'continuing', 'subordinate', 'relative', 'quoted'] as const;
type Join = (typeof JOINS)[number];

export interface Clause {
  demand: Demand;
  join: Join;
}

const HUMBLE = /^(?:いたす|致す|おる|申し上げる|申す|まいる|参る|承る|伺う|いただく|頂く)$/;
const RESPECTFUL = /^(?:くださる|下さる|いただける|頂ける|なさる|いらっしゃる|おっしゃる)$/;
/** Verbs of thought, speech and travel, and endings of will. */
const SENTIENT =
  /^(?:たい|う|みる|もらう|思う|考える|感じる|知る|見る|聞く|言う|話す|語る|述べる|行く|来る|帰る|戻る|渡る|訪れる|向かう|会う|住む|暮らす|働く|学ぶ|育つ|生まれる|亡くなる|食べる|飲む|買う|楽しむ|悩む|頑張る)$/;

function demandOf(head: Token, tail: Token[], hasObject: boolean): Demand {
  const words = [head, ...tail];
  if (words.some(({ lemma }) => RESPECTFUL.test(lemma))) return 'respectful';
  if (words.some(({ lemma }) => HUMBLE.test(lemma))) return 'humble';
  if (tail.some(({ lemma }) => lemma === 'れる' || lemma === 'られる')) return 'passive';
  if (words.some(({ lemma }) => SENTIENT.test(lemma))) return 'sentient';
  if (hasObject) return 'transitive';
  const isAction = words.some(
    ({ pos, lemma }) => pos === '動詞-自立' && lemma !== 'ある' && lemma !== 'なる',
  );
  return isAction ? 'plain' : 'state';
}

function joinOf(phrase: Bunsetsu, last: Token): Join {
  if (phrase.head < 0) return 'main';
  if (last.pos.includes('引用')) return 'quoted';
  if (last.form.startsWith('連用') || /^(?:て|で|ながら|つつ|たり|ず)$/.test(last.surface))
    return 'continuing';
  return last.pos === '助詞-接続助詞' || last.form.startsWith('仮定') ? 'subordinate' : 'relative';
}

/** The clause that each bunsetsu is the predicate of, if any. */
export function clausesOf(analysis: Analysis): (Clause | undefined)[] {
  const { tokens, phrases } = analysis;
  const tails = phrases.map((phrase) => tailOf(analysis, phrase));
  const withObject = new Set(
    phrases.filter((_, index) => tails[index].at(-1)?.surface === 'を').map(({ head }) => head),
  );
  return phrases.map((phrase, index) => {
    const head = tokens[phrase.headToken];
    const tail = tails[index];
    if (phrase.head >= 0 && head.form === '' && tail.every(({ form }) => form === '')) return undefined;
    return { demand: demandOf(head, tail, withObject.has(index)), join: joinOf(phrase, tail.at(-1) ?? head) };
  });
}
