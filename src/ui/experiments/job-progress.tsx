import type { JobProgress } from '../../worker/experiments/progress.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Progress } from '../kit/feedback.tsx';

const messages = defineMessages({
  en: {
    reading: 'Reading the documents',
    training: 'Training',
    at: (model: string, fold: number, round: number) => `Training ${model}, fold ${fold}, round ${round}`,
  },
  ja: {
    reading: '文書を解析中',
    training: '学習中',
    at: (model, fold, round) => `${model}を学習中（分割${fold}・${round}ラウンド目）`,
  },
});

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
