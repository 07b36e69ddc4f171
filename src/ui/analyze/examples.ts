import type { Localized } from '../../corpus/input-error.ts';
import type { Explanation } from '../../relations/explanation.ts';
import type { Reading } from '../../language/analysis.ts';

export const PARALLEL_EXAMPLE = 'ケンは東京で、トムはニューヨークで生まれた。';
export const ZERO_PRONOUN_EXAMPLE =
  '明日、ケンは大阪を訪れナオミと会う。その後、アメリカに渡りトムと旅行する。';

/** The paper's two examples, then texts about invented people. */
export const EXAMPLES: { title: Localized; text: string }[] = [
  { title: { en: 'Zero pronoun', ja: 'ゼロ代名詞' }, text: ZERO_PRONOUN_EXAMPLE },
  { title: { en: 'Parallel sentence', ja: '並列文' }, text: PARALLEL_EXAMPLE },
  {
    title: { en: 'News', ja: 'ニュース' },
    text: '高瀬由紀子首相は12日、ベトナムのハノイに到着し、グエン・バン・タイ副主席と会談した。首相は14日にシンガポールを訪問する予定だ。一方、宮下健司外相はパリで開かれた国際会議に出席した。',
  },
  {
    title: { en: 'Biography', ja: '人物紹介' },
    text: '秋山千尋は長崎県出身の陶芸家である。高校を卒業すると京都に移り、大西宗一に師事した。2015年からは益子町で工房を営んでいる。',
  },
];

/** An example as the build analysed it: every entity pair, explained. */
export interface AnalyzedExample {
  reading: Reading;
  tuples: Explanation[];
}
