import type { Analysis } from '../../language/analysis.ts';
import type { Center } from '../center.ts';

/** What a noun phrase refers to, as far as that bears on its being someone's unsaid subject. */
export const REFERENTS = ['speaker', 'person', 'group', 'place', 'name', 'thing', 'time', 'empty'] as const;
export type Referent = (typeof REFERENTS)[number];

const SPEAKER =
  /^(?:私|わたし|わたくし|僕|ぼく|俺|おれ|我々|われわれ|自分|うち|[当弊][社店院館校園会]|我が[社家])(?:たち|達|ども|共|ら|自身|一同)?$/;
const PERSON =
  /(?:[者人員手師士家長民客王子女男父母兄弟姉妹夫妻親娘孫彼君氏様達方生徒官将相帝督優友婦僧主]|さん|さま|ちゃん|くん|たち|ども|ら|あなた|みんな|皆|子供|息子|大統領|知事|教授|代表|スタッフ|ユーザー|メンバー|ファン|ママ|パパ|犬|猫)$/;
/** Words that end like a person's and are not. */
const NOT_PERSON =
  /(?:[様調菓帽椅電原分粒因冊]子|[成延身特全]長|[発誕再派衛共]生|[仕模同多]様|[地一両前後行み]方|[国実]家|[上下切勝]手|[発配伝]達|[真様]相|器官|民主|[あこそち]ら)$/;
const GROUP =
  /(?:[社会団党軍省庁局校店院館所部隊]|大学|政府|企業|銀行|組合|機関|機構|警察|チーム|グループ|クラブ|センター|クリニック|ショップ|メーカー|サイト)$/;
const NAMED: Record<string, Referent | undefined> = {
  PERSON: 'person',
  ORGANIZATION: 'group',
  LOCATION: 'place',
  DATE: 'time',
  TIME: 'time',
  MONEY: 'empty',
  PERCENT: 'empty',
};

export function referentOf({ tokens, phrases }: Analysis, center: Center): Referent {
  const { firstToken, headToken } = phrases[center.phrase];
  const head = tokens[headToken];
  const before = headToken > firstToken ? tokens[headToken - 1] : undefined;
  const words = (before?.surface ?? '') + head.surface;
  const name = center.mentions.findLast((mention) => mention.firstToken <= headToken);
  if (name && name.endToken > headToken) return NAMED[name.type] ?? 'name';
  if (SPEAKER.test(words)) return 'speaker';
  if (name?.type === 'PERSON' && name.endToken === headToken) return 'person';
  if (head.pos.includes('副詞可能')) return 'time';
  if (head.pos.includes('人名') || (PERSON.test(words) && !NOT_PERSON.test(words))) return 'person';
  if (head.pos.includes('組織') || GROUP.test(words)) return 'group';
  if (head.pos.includes('地域')) return 'place';
  if (head.pos.includes('固有名詞')) return 'name';
  return /^名詞-(?:非自立|数|接尾-助数詞|代名詞|形容動詞語幹)/.test(head.pos) ? 'empty' : 'thing';
}
