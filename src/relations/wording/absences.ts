import type { Phrasing } from './glossary.ts';

/** What each of FULL's telling absences says, by the label of the fact that does not hold. */
export const ABSENCES: Record<string, Phrasing> = {
  'sentences:0': ['the names are in different sentences', '二つが別の文にある'],
  'tie:none': ['some construction ties {a} to {p} here', 'ここで{a}と{p}を結ぶ構文がある'],
  'best-tie:none': [
    'some construction ties {a} to {p} somewhere in the text',
    '文書のどこかに{a}と{p}を結ぶ構文がある',
  ],
  'actor-mention:farther': ['no other mention of {a} is closer', '{a}にこれより近い言及がない'],
  'place-mention:farther': ['no other mention of {p} is closer', '{p}にこれより近い言及がない'],
  'actor-debut:1': ['{a} first appears after the first sentence', '{a}の初出が第2文以降である'],
  'place-debut:1': ['{p} first appears after the first sentence', '{p}の初出が第2文以降である'],
  'kind:facility': ['{p} is no building or facility', '{p}が建物や施設ではない'],
  'kind:country': ['{p} is no country', '{p}が国ではない'],
  describes: ['{p} is not part of the description of a person', '{p}が誰かの説明の一部ではない'],
  unclaimed: ['another person is tied to {p}', '{p}と結び付く人物がほかにいる'],
  'nowhere-else': [
    '{a} is also tied to something else of the type of {p}',
    '{a}が{p}と同じ種類の別の実体とも結び付いている',
  ],
  'stage:first': [
    '{p} is not the latest venue when {a} first appears',
    '{a}の初出の時点で、{p}が直近の会場ではない',
  ],
  'venue-order:first': ['{p} is not the first venue in the text', '{p}が文書の最初の会場ではない'],
  'actor-theme:death': [
    'no early sentence with {a} speaks of dying',
    '{a}を含む初めのほうの文に死去を表す語がない',
  ],
  'mark:precedent': ['{a} is not cited as a precedent', '{a}が前例として挙げられていない'],
  'title:executive': ['{a} is not called the head of an organization', '{a}に組織の役職を表す語が付かない'],
  'place-inside:quotation': ['{p} is outside any quotation', '{p}が引用の外にある'],
};
