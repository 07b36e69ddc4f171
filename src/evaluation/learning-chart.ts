import { type Chart, chart, lineMark, type Point, symbolMark } from './chart.ts';
import { f1 } from './counts.ts';
import type { LearningPoint } from './learning-curve.ts';
import type { Language } from './terms.ts';

export function learningChart(points: readonly LearningPoint[], language: Language, width: number): Chart {
  const frame = {
    title: { en: 'Learning curve', ja: '学習曲線' }[language],
    width,
    height: Math.round(Math.min(0.6 * width, 360)),
    most: Math.max(5, ...points.map(({ documents }) => 1.04 * documents)),
    xLabel: { en: 'Documents learned from', ja: '学習に使った文書数' }[language],
    yLabel: 'F1 (%)',
    legend: [],
  };
  return chart(frame, (place) => {
    const placed = points.map((point): Point => place([point.documents, 100 * f1(point)]));
    return [lineMark('FULL', placed), ...placed.map((point) => symbolMark('FULL', point, { area: 48 }))];
  });
}
