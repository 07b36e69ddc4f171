import { f1, precision, recall } from '../../evaluation/counts.ts';
import type { Result } from '../../evaluation/results.ts';
import type { Model } from '../../evaluation/settings.ts';
import { TERMS } from '../../evaluation/terms.ts';
import { changeSettings } from '../../storage/corpora.ts';
import { perform } from '../editing/history.ts';
import { defineMessages, useLanguage, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Field, Segmented } from '../kit/fields.tsx';
import { Panel, Row } from '../kit/layout.tsx';
import { useCorpus } from '../shell/use-corpus.ts';
import styles from './experiments.module.css';
import { thresholdText } from './threshold-text.ts';
import { DEFAULT_THRESHOLDS, useChoices } from './use-choices.ts';

const messages = defineMessages({
  en: {
    title: 'Threshold',
    reset: 'Reset',
    slider: (name: string, threshold: string) => `${name} detects at ${threshold}`,
    right: 'Rightly found',
    wrong: 'Wrongly found',
    missed: 'Missed',
    hint: 'Drag along a curve, or use the slider.',
    tuned: 'A threshold chosen on these same pairs flatters the figures a little.',
    adopt: 'Use for this corpus’s suggestions',
    adopted: (threshold: string) => `Suggestions start at ${threshold}.`,
    change: 'Set the threshold',
  },
  ja: {
    title: 'しきい値',
    reset: '初期値に戻す',
    slider: (name, threshold) => `${name}の検出条件：${threshold}`,
    right: '正しく検出',
    wrong: '誤検出',
    missed: '見逃し',
    hint: '曲線上をドラッグするか、スライダーで動かせます。',
    tuned: '同じペアで選んだしきい値では、成績がやや高めに出ます。',
    adopt: 'このコーパスの提案に使う',
    adopted: (threshold) => `提案のしきい値は${threshold}です。`,
    change: 'しきい値の設定',
  },
});

interface ThresholdPanelProps {
  results: readonly Result[];
  chosen: Result;
  onChoose: (model: Model) => void;
  onMove: (model: Model, threshold: number) => void;
}

export function ThresholdPanel({ results, chosen, onChoose, onMove }: ThresholdPanelProps) {
  const t = useMessages(messages);
  const language = useLanguage();
  const { choose, scope, thresholds } = useChoices();
  const { model, threshold } = chosen;
  const { points } = chosen.curves[scope];
  const counts = chosen.counts[scope];
  const isMoved = Object.keys(thresholds).length > 0;
  const condition = thresholdText(model, threshold, language);
  const figures = [
    ...[
      [TERMS.precision[language], precision] as const,
      [TERMS.recall[language], recall] as const,
      ['F1', f1] as const,
    ].map(([name, measure]) => [name, (100 * measure(counts)).toFixed(1)]),
    [t.right, counts.right],
    [t.wrong, counts.found - counts.right],
    [t.missed, counts.gold - counts.right],
  ];

  return (
    <Panel
      title={t.title}
      actions={
        <Button tone="quiet" disabled={!isMoved} onClick={() => choose(DEFAULT_THRESHOLDS)}>
          {t.reset}
        </Button>
      }
    >
      <Segmented
        label={TERMS.model[language]}
        options={Object.fromEntries(results.map((result) => [result.model, result.model]))}
        value={model}
        onChange={(value) => onChoose(results.find((result) => result.model === value)?.model ?? model)}
      />
      <Field label={t.slider(model, condition)}>
        <input
          type="range"
          min={0}
          max={Math.max(0, points.length - 1)}
          disabled={points.length === 0}
          value={Math.max(
            0,
            points.findLastIndex((point) => point.threshold >= threshold),
          )}
          aria-valuetext={condition}
          onChange={(event) => onMove(model, points[event.target.valueAsNumber].threshold)}
        />
      </Field>
      <dl className={styles.figures}>
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <small>{isMoved ? t.tuned : t.hint}</small>
      {model === 'FULL' && <AdoptThreshold probability={threshold} />}
    </Panel>
  );
}

/** Suggestions come from FULL, so only its threshold means anything to them. */
function AdoptThreshold({ probability }: { probability: number }) {
  const t = useMessages(messages);
  const { id, settings } = useCorpus();
  const threshold = Math.min(0.999, Math.max(0.001, Number(probability.toFixed(3))));
  const label = { en: messages.en.change, ja: messages.ja.change };
  return (
    <Row>
      <Button onClick={() => void perform(label, () => changeSettings(id, () => ({ threshold })))}>
        {t.adopt}
      </Button>
      <small role="status">
        {settings.threshold !== undefined && t.adopted(settings.threshold.toFixed(3))}
      </small>
    </Row>
  );
}
