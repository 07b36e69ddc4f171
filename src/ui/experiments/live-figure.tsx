import type { ReactNode } from 'react';
import { JobProgressBar } from '../engine/job-status.tsx';
import { ExportableFigure } from '../export/exportable.tsx';
import { defineMessages, useLanguage, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Problem } from '../kit/feedback.tsx';
import styles from './figures.module.css';
import type { Following } from './use-following.ts';

const messages = defineMessages({
  en: { paused: 'Paused: the figure no longer follows your labels.', resume: 'Resume' },
  ja: { paused: '一時停止中です。判定を変えても図は更新されません。', resume: '再開' },
});

interface LiveFigureProps {
  title: string;
  job: Following<unknown>;
  /** Stands under the figure when the job has ended. */
  note: ReactNode;
  children: ReactNode;
}

/** A figure that follows the labels, over one line that says how it stands. */
export function LiveFigure({ title, job, note, children }: LiveFigureProps) {
  const language = useLanguage();
  const t = useMessages(messages);
  return (
    <ExportableFigure title={title}>
      <div className={styles.plot}>
        {children}
        {job.shortfall && <p className={styles.shortfall}>{job.shortfall[language]}</p>}
      </div>
      <div className={styles.status}>
        {job.error !== undefined && <Problem error={job.error} onRetry={job.restart} />}
        {job.progress && <JobProgressBar progress={job.progress} onCancel={job.cancel} />}
        {job.isCancelled && (
          <>
            <small>{t.paused}</small>
            <Button onClick={job.restart}>{t.resume}</Button>
          </>
        )}
        {job.error === undefined && !job.progress && !job.isCancelled && <small>{note}</small>}
      </div>
    </ExportableFigure>
  );
}
