/**
 * What each label says. A key is a label, or as much of its beginning as settles the wording. In a template,
 * {a} is the actor, {p} the place, {0} and {1} the rest of the label, and {w} the words below the node.
 */
import { NOT } from '../features/full.ts';
import type { Scene } from '../reading/scenes.ts';
import { ABSENCES } from './absences.ts';
import { type Phrasing, TIES } from './glossary.ts';

type Templates = Record<string, Phrasing>;

const PAPER: Templates = {
  antecedent: ['the earlier name is followed by {w}', '先行する固有表現の直後に{w}が続く'],
  following: ['the later name is followed by {w}', '後続の固有表現の直後に{w}が続く'],
  type: ['one name is {0}', '一方が{0}である'],
  between: ['the words between the names begin with {w}', '二つの間の語が{w}で始まる'],
  word: ['{w} stands between or near the names', '二つの間か近くに{w}がある'],
  'sentences:0': ['the names are in one sentence', '二つが同じ文にある'],
  'sentences:1': ['the names are in adjacent sentences', '二つが隣り合う文にある'],
  sentences: ['the names are {0} sentences apart', '二つが{0}文離れている'],
  'words:0': ['the names are adjacent', '二つが隣接している'],
  'words:1': ['the names are one word apart', '二つの間に1語ある'],
  words: ['the names are {0} words apart', '二つの間に{0}語ある'],
  path: ['a dependency path joins the names', '二つが係り受けでつながっている'],
  end: ['{0} is an end of the dependency path', '{0}が係り受けパスの端にある'],
  head: ['{0} is on the dependency path', '係り受けパス上に{0}がある'],
  arms: [
    'the dependency path climbs {0} from the earlier name and {1} from the later',
    '係り受けパスの長さが先行側{0}、後続側{1}である',
  ],
  'top:true': [
    'the earlier name is at the top of the centering order',
    '先行する固有表現がセンタリングの最上位にある',
  ],
  'top:false': [
    'the earlier name is not at the top of the centering order',
    '先行する固有表現がセンタリングの最上位にない',
  ],
};

/** Facts about either name, {x}. Their labels start with `actor-` or `place-`. */
const EITHER: Templates = {
  'particle:predicate': ['{x} is in the predicate', '{x}が述語の中にある'],
  'particle:none': ['{x} has no particle', '{x}に助詞がない'],
  particle: ['{x} takes the particle {0}', '{x}が助詞{0}を伴う'],
  predicate: ['{x} depends on {0}', '{x}が{0}に係る'],
  modifies: ['{x} modifies {0}', '{x}が{0}を修飾している'],
  clause: ['the clause with {x} modifies {0}', '{x}を含む節が{0}を修飾している'],
  passive: ['the clause with {x} is passive', '{x}を含む節が受身である'],
  next: ['{x} is followed by {w}', '{x}の直後に{w}が続く'],
  previous: ['{x} comes right after {w}', '{x}の直前に{w}がある'],
  anaphor: ['a pronoun or title stands for {x}', '{x}が代名詞や肩書で指されている'],
  'inside:parenthesis': ['{x} is in parentheses', '{x}が括弧の中にある'],
  'inside:quotation': ['{x} is in a quotation', '{x}が引用の中にある'],
  list: ['{x} is in a list of {0}', '{x}が{0}項目の並列の中にある'],
  'mention:last-before': [
    'this is the last mention of {x} before the other name',
    '{x}の言及のうち、相手の直前のものである',
  ],
  'mention:first-after': [
    'this is the nearest mention of {x}, and follows the other name',
    '{x}の言及のうち、相手に最も近く、その後ろにある',
  ],
  'mention:next': ['{x} is also mentioned before the other name', '{x}は相手より前にも言及されている'],
  'mention:farther': ['another mention of {x} is closer', '{x}にはもっと近い言及がある'],
  'mentions:1': ['{x} is mentioned once', '{x}への言及が1回だけである'],
  mentions: ['{x} is mentioned {0} times', '{x}への言及が{0}回ある'],
  rank: ['{x} is number {0} of its type to appear', '{x}が同じ種類の中で{0}番目に登場する'],
  debut: ['{x} first appears in sentence {0}', '{x}の初出が第{0}文である'],
  'rivals:0': ['{x} is the only one of its type', '{x}と同じ種類の実体がほかにない'],
  rivals: ['the text has {0} more of the type of {x}', '{x}と同じ種類の実体がほかに{0}個ある'],
  theme: ['an early sentence with {x} has {0}', '{x}を含む初めのほうの文に{0}がある'],
  script: ['{x} is written in {0}', '{x}が{0}で書かれている'],
  opens: ['{x} opens the text', '{x}が文書の冒頭にある'],
  'only-quoted': ['{x} appears only in quotations', '{x}が引用の中にしか現れない'],
  'standing:whole': ['{x} is a whole argument', '{x}がそれだけで項になっている'],
  'standing:modifier': ['{x} modifies a noun', '{x}が名詞を修飾している'],
  'standing:compound': ['{x} begins a compound', '{x}が複合語の一部である'],
  'standing:parenthesis': ['{x} is an aside', '{x}が括弧書きである'],
};

/** What a sentence does, by its scene's time. */
const TIMES: Record<Scene['time'], Phrasing> = {
  same: ['continues the same occasion', 'が同じ場面の続きである'],
  play: ['tells of play in a match', 'が試合の経過を述べている'],
  record: ['recalls a precedent', 'が前例に触れている'],
  future: ['looks ahead', 'が今後のことを述べている'],
  past: ['looks back', 'が過去を振り返っている'],
  unmarked: ['has no cue of time', 'に時の手がかりがない'],
};

const POSITIONS: Templates = {
  far: ['the names are far apart, and nothing ties them', '二つが遠く離れていて、結ぶ構文もない'],
  'order:actor:intra': ['{a} comes before {p} in one sentence', '同じ文で{a}が{p}より前にある'],
  'order:place:intra': ['{p} comes before {a} in one sentence', '同じ文で{p}が{a}より前にある'],
  'order:actor:inter': ['{a} is in an earlier sentence than {p}', '{a}が{p}より前の文にある'],
  'order:place:inter': ['{p} is in an earlier sentence than {a}', '{p}が{a}より前の文にある'],
  'actors-between': ['names of the type of {a} in between: {0}', '間にある{a}と同じ種類の言及が{0}個'],
  'places-between': ['names of the type of {p} in between: {0}', '間にある{p}と同じ種類の言及が{0}個'],
  'subjects-between': ['subjects of the type of {a} in between: {0}', '間にある{a}と同じ種類の主語が{0}個'],
  'length:1': ['the text is one sentence', '文書が1文だけである'],
  length: ['the text has {0} sentences', '文書が{0}文からなる'],
  'genre:other': ['the first sentence names no event', '冒頭の文に出来事を表す語がない'],
  genre: ['the first sentence has {0}', '冒頭の文に{0}がある'],
  'parallel:own': ['a parallel sentence puts {a} and {p} in one part', '並列文で{a}と{p}が同じ組にある'],
  'parallel:crossed': [
    'a parallel sentence puts {a} and {p} in different parts',
    '並列文で{a}と{p}が別の組にある',
  ],
  'construction:gapped': ['the parts share one predicate', '並列する組が述語を共有している'],
  'construction:repeated': ['each part has its own predicate', '並列する組ごとに述語がある'],
  'construction:respectively': [
    'それぞれ or the like matches two lists',
    '「それぞれ」などが二つの並列を対応させている',
  ],
  'likely-subject:no': [
    '{a} is low in the improved centering order at {p}',
    '{p}の位置の改良センタリング順位で{a}が上位にない',
  ],
  'likely-subject': [
    '{a} is number {0} in the improved centering order at {p}',
    '{p}の位置の改良センタリング順位で{a}が{0}番目にある',
  ],
};

const CLAUSES: Templates = {
  'actor-owns': ['{a} takes の', '{a}に「の」が付く'],
  describes: ['{p} is part of the description of a person', '{p}が誰かの説明の一部である'],
  compound: ['{p} forms a compound with {0}', '{p}が{0}と複合語をなす'],
  venue: ['{p} is a venue, named by {0}', '{p}が{0}で示される会場である'],
  'tense:past': ['the clause with {p} is in the past tense', '{p}を含む節が過去形である'],
  'tense:nonpast': ['the clause with {p} is not in the past tense', '{p}を含む節が過去形でない'],
  'nest:inner': ['{p} lies in a wider place named with it', '{p}が併記された広い場所の中にある'],
  'nest:outer': ['{p} contains a place named with it', '{p}が併記された場所を含む'],
  'subject:none': ['no agent is found for the clause with {p}', '{p}を含む節の動作主が見つからない'],
  'subject:own': ['the clause with {p} names its agent', '{p}を含む節に動作主が書かれている'],
  'subject:relative': ['the clause with {p} describes its agent', '{p}を含む節が動作主を連体修飾している'],
  'subject:shared': [
    'the clause with {p} shares the agent of another',
    '{p}を含む節がほかの節と動作主を共有する',
  ],
  'subject:outer': ['{p} is in a relative clause about a thing', '{p}が物事を修飾する節の中にある'],
  'subject:speaker': ['{p} is in a quotation with a known speaker', '{p}が話し手の分かる引用の中にある'],
  'subject:zero': [
    'the agent of the clause with {p} is in an earlier sentence',
    '{p}を含む節の動作主が前の文にある',
  ],
  agent: ['the agent of the clause with {p} is {0}', '{p}を含む節の動作主が{0}である'],
  'thing:none': ['no thing is the subject of the clause with {p}', '{p}を含む節に物事の主語がない'],
  thing: ['the subject of the clause with {p} is {0}', '{p}を含む節の主語が{0}である'],
  passed: ['a sentence before {p} has {0} as its subject', '{p}より前の文の主語が{0}である'],
};

const DOCUMENT: Templates = {
  scripts: ['{a} is written in {0} and {p} in {1}', '{a}が{0}で、{p}が{1}で書かれている'],
  'closest:0': ['the two entities share a sentence somewhere', '二つの実体がどこかで同じ文に現れる'],
  'closest:1': [
    'the two entities come as close as adjacent sentences',
    '二つの実体は最も近い所で隣の文にある',
  ],
  closest: ['the two entities come no closer than {0} sentences', '二つの実体は最も近い所で{0}文離れている'],
  'title:none': ['{a} has no title', '{a}に肩書や敬称がない'],
  title: ['{a} is called by {0}', '{a}に{0}が付く'],
  'does:nothing': ['{a} is never a subject', '{a}が一度も主語にならない'],
  does: ['{a} is somewhere the subject of {0}', '{a}がどこかで{0}の主語になる'],
  'mark:former': ['{a} is called former or late', '{a}に「元」「前」「故」などが付く'],
  'mark:precedent': ['{a} is cited as a precedent', '{a}が前例として挙げられている'],
  kind: ['{p} is {0}', '{p}が{0}である'],
  'main-of-kind': ['{p} is the most mentioned of its kind', '{p}が同類の場所の中で最も多く言及される'],
  'first-of-kind': ['{p} is the first of its kind to appear', '{p}が同類の場所の中で最初に登場する'],
  'latest-of-kind': [
    '{p} is the latest of its kind when {a} first appears',
    '{a}の初出の時点で{p}が同類の場所の中で直近である',
  ],
  'ever-side': ['{p} somewhere stands for a team or a government', '{p}がどこかでチームや政府を指す'],
  'home-of-organization': ['an organization is based in {p}', '{p}に拠点を置く組織がある'],
  'side:itself': ['{p} is the side last named before {a}', '{a}の直前に挙がったチームや国が{p}である'],
  'side:based': [
    'the team last named before {a} is based in {p}',
    '{a}の直前に挙がったチームの拠点が{p}である',
  ],
  'side:elsewhere': [
    'the side last named before {a} belongs elsewhere',
    '{a}の直前に挙がったチームや国が別の場所のものである',
  ],
  japan: ['{p} is Japan', '{p}が日本である'],
  'ever-compound': ['{p} somewhere forms a compound with {0}', '{p}がどこかで{0}と複合語をなす'],
  'office:named': ['the text names the office of {a} after {p}', '{a}の肩書が{p}に続けて書かれている'],
  'office:fits': ['{p} is the kind of place for the office of {a}', '{a}の肩書が{p}の種類に合う'],
  'office:misfits': ['{p} is not the kind of place for the office of {a}', '{a}の肩書が{p}の種類に合わない'],
  unclaimed: ['no other person is tied to {p}', '{p}と結び付く人物がほかにいない'],
  'claimed:stranger': ['another person is tied to {p} {0}', '別の人物が{0}{p}と結び付いている'],
  'claimed:peer': [
    'someone with the same title is tied to {p} {0}',
    '同じ肩書の人物が{0}{p}と結び付いている',
  ],
  'claimed:clause': [
    'someone who shares a clause with {a} is tied to {p} {0}',
    '{a}と同じ節の人物が{0}{p}と結び付いている',
  ],
  'claimed:listed': ['someone listed with {a} is tied to {p} {0}', '{a}と並ぶ人物が{0}{p}と結び付いている'],
  'nowhere-else': [
    '{a} is tied to nothing else of the type of {p}',
    '{a}は{p}と同じ種類のほかの実体と結び付かない',
  ],
  'elsewhere:same': [
    '{a} is tied to another of the kind of {p} {0}',
    '{a}が{0}{p}と同類の別の実体と結び付いている',
  ],
  'elsewhere:other': [
    '{a} is tied to a different kind of place {0}',
    '{a}が{0}別の種類の場所と結び付いている',
  ],
  'other-venue': ['{a} is tied to another venue', '{a}が別の会場と結び付いている'],
  'through-place:nested': [
    '{a} is tied {0} to a place in or around {p}',
    '{a}が{0}{p}と包含関係にある場所と結び付いている',
  ],
  'through-place:listed': [
    '{a} is tied {0} to a name listed with {p}',
    '{a}が{0}{p}と並ぶ実体と結び付いている',
  ],
  'through-place:clause': [
    '{a} is tied {0} to a name in a clause with {p}',
    '{a}が{0}{p}と同じ節の実体と結び付いている',
  ],
  'through-organization': [
    'the organization of {a} is tied to {p} {0}',
    '{a}の所属組織が{0}{p}と結び付いている',
  ],
};

const OCCASIONS: Templates = {
  'debut-gap:before': [
    '{a} first appears in an earlier sentence than {p}',
    '{a}の初出が{p}の初出より前の文にある',
  ],
  'debut-gap:0': ['{a} and {p} first appear in one sentence', '{a}と{p}の初出が同じ文にある'],
  'debut-gap:1': ['{a} first appears one sentence after {p}', '{a}の初出が{p}の初出の次の文にある'],
  'debut-gap': ['{a} first appears {0} sentences after {p}', '{a}の初出が{p}の初出の{0}文あとにある'],
  'go-between': ['{0} shares a sentence with each of the two', '二つのどちらとも同じ文に現れる{0}がある'],
  'beside-claimant': [
    '{a} shares a sentence with someone tied to {p}',
    '{a}が{p}と結び付く別の実体と同じ文に現れる',
  ],
  'venue-how:held': ['an event is said to be held at {p}', '催しが{p}で開かれると書かれている'],
  'venue-how:parenthesis': ['{p} is in parentheses after an event', '{p}が催しの後ろの括弧の中にある'],
  'venue-how:compound': ['{p} forms a compound with an event', '{p}が催しと複合語をなす'],
  'venue-how:modifier': ['{p} modifies an event', '{p}が催しを修飾している'],
  'venue-how:setting': ['{p} is the setting of a clause about an event', '{p}が催しに触れる節の場所である'],
  'venue-tense:past': ['the event at {p} has taken place', '{p}での催しがすでに行われている'],
  'venue-tense:nonpast': ['the event at {p} is yet to come', '{p}での催しがまだ行われていない'],
  'ever-venue': ['{p} is somewhere a venue, named by {0}', '{p}がどこかで{0}で示される会場になる'],
  'venue-order:first': ['{p} is the first venue in the text', '{p}が文書の最初の会場である'],
  'venue-order:later': ['{p} is a venue after the first', '{p}が二つ目以降の会場である'],
  'stage:first': [
    '{a} first appears while {p} is the latest venue',
    '{a}の初出の時点で{p}が直近の会場である',
  ],
  'stage:later': [
    '{a} appears again while {p} is the latest venue',
    '{p}が直近の会場である間に{a}が再登場する',
  ],
  'stage:never': [
    '{a} never appears while {p} is the latest venue',
    '{p}が直近の会場である間に{a}が現れない',
  ],
  'day:same': ['the sentences with {a} and {p} name the same day', '{a}の文と{p}の文の日付が同じである'],
  'day:other': ['the sentences with {a} and {p} name different days', '{a}の文と{p}の文の日付が異なる'],
  'same-event': ['a sentence with {a} names the event held at {p}', '{a}を含む文が{p}での催しに触れている'],
};

const LIKENESS: Templates = {
  list: ['the names are items of one list', '二つが同じ並列の項目である'],
  types: ['{a} is {0} and {p} is {1}', '{a}が{0}、{p}が{1}である'],
  'run:none': ['the names are not in one list', '二つが同じ並列の中にない'],
  'run:listed': ['the names are in one list', '二つが並列している'],
  'run:nested': ['one place is written inside the other', '二つの場所が入れ子で書かれている'],
  innermost: [
    'names of the two that end their list item: {0}',
    '二つのうち並列の項目の末尾にあるものが{0}個',
  ],
  'slots:argument': ['the names are in one argument', '二つが同じ項の中にある'],
  'slots:predicate': ['the names are in two arguments of one predicate', '二つが同じ述語の別々の項にある'],
  'slots:apart': ['the names belong to different predicates', '二つが別の述語に係る'],
  steps: ['dependency links between the names: {0}', '二つの間の係り受けが{0}本'],
  'spelling:same': ['the names are spelt alike', '二つの表記が同じである'],
  'spelling:part': ['one name contains the other', '一方の表記が他方を含む'],
  'spelling:start': ['the names begin alike', '二つの表記の先頭が同じである'],
  'spelling:unlike': ['the names are spelt differently', '二つの表記が似ていない'],
  topic: ['{a} is what the clause with {p} is about', '{p}を含む節が{a}について述べている'],
  'actor-kind': ['{a} is {0}', '{a}が{0}である'],
  'extent:wider': ['{a} is a wider kind of place than {p}', '{a}が{p}より広い種類の場所である'],
  'extent:narrower': ['{a} is a narrower kind of place than {p}', '{a}が{p}より狭い種類の場所である'],
  'extent:same': ['the two places are of one kind', '二つの場所が同じ種類である'],
};

function withSide(side: string, placeholder: string): [string, Phrasing][] {
  return Object.entries(EITHER).map(([key, [en, ja]]) => [
    `${side}-${key}`,
    [en.replaceAll('{x}', placeholder), ja.replaceAll('{x}', placeholder)],
  ]);
}

function timeTemplates(kind: string, subject: Phrasing): [string, Phrasing][] {
  return Object.entries(TIMES).map(([time, [en, ja]]) => [
    `${kind}:${time}`,
    [`${subject[0]} ${en}`, subject[1] + ja],
  ]);
}

function tieTemplates([kind, [en, ja]]: [string, Phrasing]): [string, Phrasing][] {
  const swap = (text: string) => text.replaceAll(/\{[ap]\}/g, (role) => (role === '{a}' ? '{p}' : '{a}'));
  const rival: Phrasing =
    kind === 'none'
      ? ['no rival of {a} is tied to {p} here', 'ここで{p}と結び付く{a}の競合相手がない']
      : [en.replace('{a}', 'a rival of {a}'), ja.replace('{a}', '{a}の競合相手')];
  return [
    [`tie:${kind}`, [en, ja]],
    [`reverse-tie:${kind}`, [swap(en), swap(ja)]],
    [`best-tie:${kind}`, [`at their closest in the text, ${en}`, `文書中で最も近い結び付きとして、${ja}`]],
    [`rival:${kind}`, rival],
  ];
}

export const TEMPLATES: ReadonlyMap<string, Phrasing> = new Map([
  ...Object.entries({ ...PAPER, ...POSITIONS, ...CLAUSES, ...DOCUMENT, ...OCCASIONS, ...LIKENESS }),
  ...Object.entries(ABSENCES).map(([fact, phrasing]) => [NOT + fact, phrasing] as const),
  ...timeTemplates('actor-time', ['the sentence with {a}', '{a}を含む文']),
  ...timeTemplates('place-time', ['the sentence with {p}', '{p}を含む文']),
  ...timeTemplates('ever-time', ['some sentence with {a}', '{a}を含むどこかの文']),
  ...timeTemplates('venue-time', ['a sentence with {p} as a venue', '{p}を会場とする文']),
  ...withSide('actor', '{a}'),
  ...withSide('place', '{p}'),
  ...[...TIES].flatMap(tieTemplates),
]);
