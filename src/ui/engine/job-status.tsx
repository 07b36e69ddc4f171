import type { JobProgress } from '../../worker/experiments/progress.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Notice, Problem, Progress } from '../kit/feedback.tsx';
import type { JobState } from './use-job.ts';

const messages = defineMessages({
  en: {
    reading: 'Reading the documents',
    training: 'Training',
    at: (model: string, fold: number, round: number) => `Training ${model}, fold ${fold}, round ${round}`,
    cancelled: 'Cancelled. What is shown may be out of date.',
    restart: 'Start again',
  },
  ja: {
    reading: '文書を解析中',
    training: '学習中',
    at: (model, fold, round) => `${model}を学習中（分割${fold}・${round}ラウンド目）`,
    cancelled: '中止しました。表示中の内容は最新でない場合があります。',
    restart: '再開',
  },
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

interface JobProgressBarProps {
  progress: JobProgress<unknown>;
  /** Names the model, the fold and the round. */
  detailed?: boolean;
  onCancel: () => void;
}

export function JobProgressBar({
  progress: { stage, fraction, at },
  detailed,
  onCancel,
}: JobProgressBarProps) {
  const t = useMessages(messages);
  const label = at && detailed ? t.at(at.model, at.fold + 1, at.round) : t[stage];
  return <Progress label={label} fraction={fraction} onCancel={onCancel} />;
}
