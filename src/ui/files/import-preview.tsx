import type { ReactNode } from 'react';
import type { InputFormat } from '../../formats/draft.ts';
import { describeProblem } from '../../formats/problems.ts';
import type { Preview } from '../../worker/importing.ts';
import { counted, defineMessages, useLanguage, useMessages } from '../i18n/messages.ts';
import { Badge, Notice } from '../kit/feedback.tsx';
import { Column, Row, Scroller } from '../kit/layout.tsx';
import { TextView } from '../text/text-view.tsx';
import styles from './files.module.css';
import { ColumnChoice, DoneChoice, LabelChoices, UnitChoices, type ChoiceProps } from './import-choices.tsx';

const TOOL_NAMES = {
  jsonl: 'JSONL (doccano)',
  brat: 'brat',
  'label-studio': 'Label Studio',
  docred: 'DocRED',
  knp: 'KNP',
  cabocha: 'CaboCha',
  conllu: 'CoNLL-U',
  table: 'CSV / TSV',
};

const messages = defineMessages({
  en: {
    formats: { ...TOOL_NAMES, text: 'Plain text', backup: 'Yukari backup' } satisfies Record<
      InputFormat,
      string
    >,
    counts: ({ documents, names, relations, suggestions }: Preview) => [
      counted(documents, 'document'),
      names > 0 ? counted(names, 'name') : 'names will be found automatically',
      relations > 0 && counted(relations, 'relation'),
      suggestions > 0 && `${counted(suggestions, 'suggestion')} from a model`,
    ],
    problems: (count: number) => `${counted(count, 'file or document', 'files or documents')} cannot be read`,
    problemList: 'What cannot be read',
    samples: 'Documents',
    more: (count: number) => `and ${count.toLocaleString('en')} more`,
  },
  ja: {
    formats: { ...TOOL_NAMES, text: 'テキスト', backup: 'Yukari のバックアップ' },
    counts: ({ documents, names, relations, suggestions }) => [
      `文書 ${documents.toLocaleString()}件`,
      names > 0 ? `固有表現 ${names.toLocaleString()}件` : '固有表現は自動で検出します',
      relations > 0 && `関係 ${relations.toLocaleString()}件`,
      suggestions > 0 && `モデルの提案 ${suggestions.toLocaleString()}件`,
    ],
    problems: (count) => `読めないファイルまたは文書が${count.toLocaleString()}件あります`,
    problemList: '読めないものの一覧',
    samples: '文書',
    more: (count) => `ほか${count.toLocaleString()}件`,
  },
});

/** What the files hold, and the choices that they leave open. `children` says where the documents go. */
export function ImportPreview({ children, ...props }: ChoiceProps & { children: ReactNode }) {
  const t = useMessages(messages);
  const language = useLanguage();
  const { formats, problems, notes, samples, documents } = props.preview;
  return (
    <>
      {documents > 0 && (
        <Row>
          {formats.map((format) => (
            <Badge key={format} tone="accent">
              {t.formats[format]}
            </Badge>
          ))}
          <span>{t.counts(props.preview).filter(Boolean).join(' · ')}</span>
        </Row>
      )}
      {problems.length > 0 && (
        <Notice urgent>
          <strong>{t.problems(problems.length)}</strong>
          <Scroller label={t.problemList} className={styles.problems}>
            <ul>
              {problems.map((problem, index) => (
                <li key={index}>{describeProblem(problem)[language]}</li>
              ))}
            </ul>
          </Scroller>
        </Notice>
      )}
      <UnitChoices {...props} />
      <ColumnChoice {...props} />
      {props.preview.parcels.length > 0 && (
        <div className={styles.halves}>
          <Column>
            {children}
            <DoneChoice {...props} />
            <LabelChoices {...props} />
            {notes.map((note) => (
              <small key={note.en}>{note[language]}</small>
            ))}
          </Column>
          <section aria-label={t.samples} className={styles.samples}>
            {samples.map(({ title, text, mentions }, index) => (
              <article key={index}>
                <h3>{title}</h3>
                <TextView text={text} mentions={mentions} className={styles.sample} />
              </article>
            ))}
            {documents > samples.length && <small>{t.more(documents - samples.length)}</small>}
          </section>
        </div>
      )}
    </>
  );
}
