import type { Localized } from '../corpus/input-error.ts';

interface Description {
  name: Localized;
  extension: string;
  /** What the format cannot hold. */
  loses: Localized;
}

const named = (name: string): Localized => ({ en: name, ja: name });

/** The formats that documents can be exported in. Only a backup holds everything. */
export const OUTPUT_FORMATS = {
  jsonl: {
    name: named('Yukari JSONL'),
    extension: 'jsonl',
    loses: {
      en: 'Cannot hold each annotator’s own verdicts and times, corrections of the parse, or settings.',
      ja: '作業者ごとの判定と日時、構文の修正、設定は含まれません。',
    },
  },
  csv: {
    name: { en: 'Tuples as CSV, for Excel', ja: '関係の一覧（Excel用CSV）' },
    extension: 'csv',
    loses: {
      en: 'Holds the related pairs alone, not the texts or other names, and cannot be imported again.',
      ja: '関係ありのペアだけの一覧です。本文やほかの固有表現は含まれず、再び取り込むことはできません。',
    },
  },
  doccano: {
    name: named('doccano JSONL'),
    extension: 'jsonl',
    loses: {
      en: 'Cannot hold coreference, relation words, notes, “unrelated”, “unsure”, “done”, annotators or a parse.',
      ja: '共参照、関係語、メモ、関係なし・保留・完了の区別、作業者、構文は含まれません。',
    },
  },
  brat: {
    name: named('brat'),
    extension: 'txt',
    loses: {
      en: 'Cannot hold relation words, “unrelated”, “unsure”, “done”, annotators or a parse.',
      ja: '関係語、関係なし・保留・完了の区別、作業者、構文は含まれません。',
    },
  },
  'label-studio': {
    name: named('Label Studio JSON'),
    extension: 'json',
    loses: {
      en: 'Cannot hold relation words, notes, “unrelated”, “unsure”, “done”, annotators or a parse.',
      ja: '関係語、メモ、関係なし・保留・完了の区別、作業者、構文は含まれません。',
    },
  },
  docred: {
    name: named('DocRED JSON'),
    extension: 'json',
    loses: {
      en: 'Cannot hold which mentions show a relation, relation words, notes, “unrelated”, “unsure”, “done”, annotators or a parse.',
      ja: '関係を示す言及の位置、関係語、メモ、関係なし・保留・完了の区別、作業者、構文は含まれません。',
    },
  },
  conllu: {
    name: named('CoNLL-U'),
    extension: 'conllu',
    loses: {
      en: 'Cannot hold relations, coreference or nested names. Where the documents have no names or parse, it has the models’.',
      ja: '関係、共参照、入れ子の固有表現は含まれません。文書に固有表現や構文がないときは、モデルの解析結果を書き出します。',
    },
  },
  cabocha: {
    name: named('CaboCha'),
    extension: 'cabocha',
    loses: {
      en: 'Cannot hold relations, coreference, nested names or exact line breaks. Where the documents have no names or parse, it has the models’.',
      ja: '関係、共参照、入れ子の固有表現、正確な改行は含まれません。文書に固有表現や構文がないときは、モデルの解析結果を書き出します。',
    },
  },
  bact: {
    name: { en: 'Feature trees for BACT', ja: 'BACT用の素性木' },
    extension: 'trees',
    loses: {
      en: 'Holds a class and a tree for each judged pair, not the texts, and cannot be imported again.',
      ja: '判定済みのペアごとのクラスと木だけです。本文は含まれず、再び取り込むことはできません。',
    },
  },
} satisfies Record<string, Description>;

export type OutputFormat = keyof typeof OUTPUT_FORMATS;

export const OUTPUT_FORMAT_NAMES = Object.keys(OUTPUT_FORMATS) as OutputFormat[];
