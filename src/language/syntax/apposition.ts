import { textOf } from '../../corpus/span.ts';
import type { Analysis, Bunsetsu, NamedEntity } from '../analysis.ts';

/** 京都など古都, 山田ら三人, 首相こと… */
const EXAMPLE = /^(?:など|等|ら|こと)$/;
const THAT_IS = /^(?:すなわち|即ち|つまり)/;
const COMMON_NOUN = /^名詞-(?:一般|サ変接続|接尾-一般)/;

/**
 * Marks appositions, which the treebanks have too few of to learn from: examples before their class
 * (京都など古都を), a restatement (芝居、すなわち劇), and a description before its name (首都、東京で).
 */
export function markAppositions({ text, tokens, phrases, mentions }: Analysis): void {
  const nameEndingAt = new Map(mentions.map((name) => [name.endToken - 1, name]));
  const nameStartingAt = new Map(mentions.map((name) => [name.firstToken, name]));

  function isApposed(phrase: Bunsetsu, index: number): boolean {
    const head = phrases[phrase.head];
    if (!isNounPhrase(head)) return false;
    let last = phrase.endToken - 1;
    while (last > phrase.headToken && tokens[last].pos.startsWith('記号')) last--;
    if (EXAMPLE.test(tokens[last].surface)) return last > phrase.firstToken && !tokens[last - 1].form;
    if (last !== phrase.headToken || !tokens[last].pos.startsWith('名詞')) return false;
    if (THAT_IS.test(textOf(text, phrases[index + 1]))) return true;
    const isDescription = COMMON_NOUN.test(tokens[last].pos) && !holdsName(phrase);
    return isDescription && phrase.head === index + 1 && isName(nameStartingAt.get(head.firstToken));
  }

  function isNounPhrase({ headToken, endToken }: Bunsetsu): boolean {
    const isVerbal = headToken + 1 < endToken && tokens[headToken + 1].pos.startsWith('動詞');
    return tokens[headToken].pos.startsWith('名詞') && !isVerbal;
  }

  /** In 小泉首相、ブッシュ大統領 the titles describe the names before them. */
  function holdsName({ firstToken, endToken }: Bunsetsu): boolean {
    for (let token = firstToken; token < endToken; token++) {
      if (nameEndingAt.get(token)?.type === 'PERSON') return true;
    }
    return nameEndingAt.has(endToken - 1) || nameEndingAt.has(endToken - 2);
  }

  phrases.forEach((phrase, index) => {
    if (phrase.head > index && isApposed(phrase, index)) phrase.kind = 'A';
  });
}

const isName = (mention: NamedEntity | undefined) =>
  mention?.type === 'PERSON' || mention?.type === 'LOCATION';
