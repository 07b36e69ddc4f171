import { counted, defineMessages } from '../i18n/messages.ts';

export const messages = defineMessages({
  en: {
    title: 'Who is tied to where, and why',
    lead: 'Paste Japanese text to find the relations between its people and places, even across sentences. It never leaves this browser.',
    tour: 'Take the tour',
    input: 'Japanese text',
    placeholder: 'Paste a news article, a blog post or a biography',
    examples: 'Examples:',
    clear: 'Clear',
    names: 'Names',
    working: 'Analysing',
    emptyTitle: 'There is no text yet',
    empty: 'Paste some Japanese above, or pick an example.',
    clickHint: 'Click a name to see its best pair, then another to pair the two.',
    keep: 'Add to a corpus',
    keepHint: 'Keeps this text in the browser, to label it or to walk through its centering.',
    copyLink: 'Copy link',
    copied: 'Copied. The link holds the text itself.',
    relations: 'Relations',
    columns: ['Name', 'Tied to', 'Relation word', 'Modality', 'Score'],
    types: 'Types to pair',
    peopleAndPlaces: 'People and places',
    allTypes: 'All types',
    noPairsTitle: 'No pair to judge',
    noPairs: (allTypes: boolean): string =>
      allTypes
        ? 'A relation needs two names. Try a text with more of them.'
        : 'A relation needs a person and a place. Try another text, or all types.',
    noRelations: 'The model finds none of the pairs related.',
    unrelated: (count: number) => `${counted(count, 'pair')} found unrelated`,
    more: (count: number) => `Show more (${count.toLocaleString('en')} left)`,
    why: 'Why',
  },
  ja: {
    title: '人と場所の「ゆかり」を、根拠とともに',
    lead: '日本語の文章から、文をまたぐものも含めて人物と場所の関係を見つけます。文章がブラウザの外に送られることはありません。',
    tour: 'ツアーを見る',
    input: '日本語の文章',
    placeholder: 'ニュース、ブログ、人物紹介などを貼り付けてください',
    examples: '例：',
    clear: 'クリア',
    names: '固有表現',
    working: '解析中',
    emptyTitle: 'まだ文章がありません',
    empty: '上の欄に文章を貼り付けるか、例を選んでください。',
    clickHint:
      '名前をクリックすると最有力のペアを、続けて別の名前をクリックするとその二つのペアを表示します。',
    keep: 'コーパスに追加',
    keepHint: 'この文章をブラウザに保存して、ラベル付けやセンタリングの確認に使えるようにします。',
    copyLink: 'リンクをコピー',
    copied: 'コピーしました。リンクには文章そのものが含まれます。',
    relations: '関係',
    columns: ['名前', 'つながる先', '関係語', '否定・予定', 'スコア'],
    types: 'ペアにする種類',
    peopleAndPlaces: '人名と地名',
    allTypes: 'すべての種類',
    noPairsTitle: '判定できるペアがありません',
    noPairs: (allTypes) =>
      allTypes
        ? '関係には名前が二つ必要です。別の文章をお試しください。'
        : '関係には人名と地名が必要です。別の文章か「すべての種類」をお試しください。',
    noRelations: '関係ありと判断されたペアはありません。',
    unrelated: (count) => `関係なしと判断されたペア ${count.toLocaleString('ja')}件`,
    more: (count) => `さらに表示（残り${count.toLocaleString('ja')}件）`,
    why: '判断の根拠',
  },
});
