import { memo } from 'react';
import { f1 } from '../../evaluation/counts.ts';
import { learningChart } from '../../evaluation/learning-chart.ts';
import type { LearningPoint } from '../../evaluation/learning-curve.ts';
import type { Shortfall } from '../../worker/experiments/service.ts';
import { callEngine } from '../engine/client.ts';
import { counted, defineMessages, useLanguage, useMessages } from '../i18n/messages.ts';
import { useWidth } from '../kit/use-width.ts';
import { DrawingView } from './drawing-view.tsx';
import { LiveFigure } from './live-figure.tsx';
import { type FollowingJob, useFollowing } from './use-following.ts';

const messages = defineMessages({
  en: {
    title: 'Learning curve',
    point: (documents: number, score: string) => `${counted(documents, 'document')}: F1 ${score}`,
    gain: (from: number, to: number, change: string) =>
      `Going from ${from} to ${counted(to, 'document')} changed F1 by ${change} points (FULL from scratch, by entity pair). Once the curve is flat, more labels add little.`,
  },
  ja: {
    title: '学習曲線',
    point: (documents, score) => `${documents}件：F1 ${score}`,
    gain: (from, to, change) =>
      `文書を${from}件から${to}件に増やしたときのF1の変化は${change}ポイントです（FULLを一から学習、実体ペア単位）。曲線が平らになれば、判定を増やしても効果はわずかです。`,
  },
});

/** One document hardly moves this curve, so it waits for a pause in the work. */
const QUIET_MS = 3000;

const follow: FollowingJob<LearningPoint[]> = (...values) =>
  callEngine<LearningPoint[] | Shortfall>((engine) => engine.experiments.learningCurve(...values));

const signed = new Intl.NumberFormat('en', {
  signDisplay: 'exceptZero',
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

/** Cross-validated F1 against the number of documents learned from. */
export const LearningCurve = memo(function LearningCurve({ corpusId }: { corpusId: number }) {
  const t = useMessages(messages);
  const language = useLanguage();
  const [ref, width] = useWidth(400);
  const job = useFollowing(corpusId, follow, QUIET_MS);
  const points = job.value ?? [];

  const last = points.at(-1);
  const half = last && points.findLast(({ documents }) => documents <= 0.6 * last.documents);
  const note =
    half &&
    t.gain(
      Math.round(half.documents),
      Math.round(last.documents),
      signed.format(100 * (f1(last) - f1(half))),
    );
  const inWords = points.map((point) => t.point(Math.round(point.documents), (100 * f1(point)).toFixed(1)));
  return (
    <LiveFigure title={t.title} job={job} note={note}>
      <div ref={ref}>
        <DrawingView
          drawing={learningChart(points, language, width)}
          aria-label={[t.title, ...inWords].join('. ')}
        />
      </div>
    </LiveFigure>
  );
});
