import { memo } from 'react';
import { curveChart, describeCurves } from '../../evaluation/curve-chart.ts';
import type { Result } from '../../evaluation/results.ts';
import type { LiveResults } from '../../worker/experiments/jobs.ts';
import type { Shortfall } from '../../worker/experiments/service.ts';
import { callEngine } from '../engine/client.ts';
import { counted, defineMessages, useLanguage, useMessages } from '../i18n/messages.ts';
import { useWidth } from '../kit/use-width.ts';
import { DrawingView } from './drawing-view.tsx';
import { LiveFigure } from './live-figure.tsx';
import { type FollowingJob, useFollowing } from './use-following.ts';

const messages = defineMessages({
  en: {
    title: 'Live recall-precision curves',
    basis: ({ documents, available }: LiveResults) =>
      `Cross-validated on ${documents < available ? `${documents.toLocaleString('en')} of ` : ''}${counted(available, 'done document')}. The legend gives F1.`,
  },
  ja: {
    title: '再現率・適合率曲線（ライブ）',
    basis: ({ documents, available }) =>
      `完了した文書${available.toLocaleString('ja')}件${documents < available ? `のうち${documents.toLocaleString('ja')}件` : ''}での交差検証です。凡例の数値はF1です。`,
  },
});

const PLOT_HEIGHT = 230;

const follow: FollowingJob<LiveResults> = (...values) =>
  callEngine<LiveResults | Shortfall>((engine) => engine.experiments.live(...values));

/** The paper's Figure 3 for a corpus, drawn again as training goes and as its labels change. */
export const LiveCurve = memo(function LiveCurve({ corpusId }: { corpusId: number }) {
  const t = useMessages(messages);
  const job = useFollowing(corpusId, follow);
  return (
    <LiveFigure title={t.title} job={job} note={job.value && t.basis(job.value)}>
      <Curves results={job.value?.results} />
    </LiveFigure>
  );
});

const Curves = memo(function Curves({ results = [] }: { results?: Result[] }) {
  const language = useLanguage();
  const [ref, width] = useWidth(400);
  // A model that has yet to score a fold has no F1, which is not an F1 of 0.
  const scored = results.filter(({ curves }) => curves.total.points.length > 0);
  const drawing = curveChart(scored, { scope: 'total', language, width, height: PLOT_HEIGHT, withF1: true });
  return (
    <div ref={ref}>
      <DrawingView drawing={drawing} aria-label={describeCurves(scored, 'total', language)} />
    </div>
  );
});
