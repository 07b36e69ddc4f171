import { JobProgressBar } from '../experiments/job-progress.tsx';
import type { JobState } from '../experiments/use-job.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Notice, Problem } from '../kit/feedback.tsx';

const messages = defineMessages({
  en: { cancelled: 'Cancelled. What is shown may be out of date.', restart: 'Start again' },
  ja: { cancelled: '中止しました。表示中の内容は最新でない場合があります。', restart: '再開' },
});

/** A job's progress, failure or cancellation. A rerun that is over at once shows nothing. */
export function JobStatus({ job }: { job: JobState<unknown> }) {
  const t = useMessages(messages);
  const { value, error, progress, isCancelled, cancel, restart } = job;
  if (isCancelled)
    return <Notice actions={<Button onClick={restart}>{t.restart}</Button>}>{t.cancelled}</Notice>;
  if (error) return <Problem error={error} onRetry={restart} />;
  const isBrief = value !== undefined && progress?.stage === 'reading' && progress.fraction < 0.02;
  return progress && !isBrief ? <JobProgressBar progress={progress} onCancel={cancel} /> : null;
}
