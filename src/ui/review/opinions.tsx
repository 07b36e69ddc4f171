import { textOf } from '../../corpus/span.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { formatScore } from '../inspector/tuple.tsx';
import { useAnnotatorName } from './annotator-name.ts';
import type { Question } from './answering.ts';
import styles from './review.module.css';

const messages = defineMessages({
  en: {
    implied: 'implied by Done',
    heldOut: 'Model that never saw this document',
    probability: (score: string) => `Related with probability ${score}`,
    settles: 'Your answer goes into the adjudicated set. These judgements are kept.',
  },
  ja: {
    implied: '完了時に未判定',
    heldOut: 'この文書を学習していないモデル',
    probability: (score) => `関係ありの確率 ${score}`,
    settles: 'ここでの判定は裁定として記録されます。元の判定もそのまま残ります。',
  },
});

/** What has been said about a pair so far, and by whom. */
export function Opinions({
  question,
  text,
  heldOut,
}: {
  question: Question;
  text: string;
  heldOut?: number;
}) {
  const t = useMessages(messages);
  const verdictNames = useMessages(terms).verdict;
  const nameOf = useAnnotatorName();
  const { opinions, settles } = question;
  if (opinions.length === 0) return null;
  return (
    <div className={styles.opinions}>
      <dl>
        {opinions.map(({ annotator, verdict, judgement }) => (
          <div key={annotator} data-verdict={verdict}>
            <dt>{nameOf(annotator)}</dt>
            <dd>
              <b>{verdictNames[verdict]}</b>{' '}
              {judgement?.word && <span lang="ja">{textOf(text, judgement.word)}</span>}{' '}
              <small>{judgement ? judgement.type : t.implied}</small>
            </dd>
            {judgement?.note && <dd className={styles.note}>{judgement.note}</dd>}
          </div>
        ))}
        {heldOut !== undefined && (
          <div data-model>
            <dt>{t.heldOut}</dt>
            <dd>{t.probability(formatScore(heldOut))}</dd>
          </div>
        )}
      </dl>
      {settles && <small>{t.settles}</small>}
    </div>
  );
}
