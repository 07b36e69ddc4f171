import { useCallback } from 'react';
import type { VariantEffect } from '../../evaluation/variant-effect.ts';
import { callEngine } from '../engine/client.ts';
import { JobStatus } from '../engine/job-status.tsx';
import { useCorpusJob } from '../engine/use-corpus-job.ts';
import type { Job } from '../engine/use-job.ts';
import { TableExport } from '../export/export-menus.tsx';
import { counted, defineMessages, useMessages } from '../i18n/messages.ts';
import { Column, Panel } from '../kit/layout.tsx';
import { useCorpus } from '../shell/use-corpus.ts';
import { F1Change } from './f1-change.tsx';
import { PairTable, usePairCells } from './pair-table.tsx';
import { RulesEditor } from './rules-editor.tsx';
import { useVariant } from './use-variant.ts';
import { ZeroPanel } from './zero-panel.tsx';

const messages = defineMessages({
  en: {
    flips: 'Decisions that flip',
    same: 'These are the paper’s rules. Change one above to see what it does to this corpus.',
    flipped: (flips: number, pairs: number) =>
      `CT changes for ${flips.toLocaleString('en')} of ${counted(pairs, 'pair')}.`,
    judged: (mended: number, broken: number) =>
      ` Of those that are judged, it now agrees with the label for ${mended}, and no longer does for ${broken}. The table shows each under the paper’s rules.`,
  },
  ja: {
    flips: '判断が変わるペア',
    same: '論文と同じ規則です。上で規則を変えると、このコーパスへの影響が表示されます。',
    flipped: (flips, pairs) =>
      `${pairs.toLocaleString('ja')}ペア中${flips.toLocaleString('ja')}ペアで CT が変わります。`,
    judged: (mended, broken) =>
      `判定済みのうち、${mended}ペアがラベルと一致するようになり、${broken}ペアが一致しなくなります。表の値は論文の規則によるものです。`,
  },
});

export function VariantsView() {
  const { id } = useCorpus();
  const { rules, differs } = useVariant();
  const job = useCorpusJob(
    id,
    useCallback<Job<VariantEffect>>(
      (onProgress, signal) =>
        callEngine((engine) => engine.surveys.variantEffect(id, rules, onProgress, signal)),
      [id, rules],
    ),
  );
  return (
    <Column>
      <RulesEditor />
      <JobStatus job={job} />
      {differs && <F1Change key={JSON.stringify(rules)} rules={rules} />}
      {job.value && <Flips {...job.value} differs={differs} />}
      {job.value && <ZeroPanel {...job.value} differs={differs} />}
    </Column>
  );
}

function Flips({ flips, pairs, differs }: VariantEffect & { differs: boolean }) {
  const t = useMessages(messages);
  const { tableOf } = usePairCells();
  if (!differs)
    return (
      <Panel title={t.flips}>
        <p>{t.same}</p>
      </Panel>
    );

  const judged = flips.filter(({ related }) => related !== undefined);
  const broken = judged.filter(({ related, rank }) => related === (rank === 1)).length;
  return (
    <Panel title={t.flips} actions={<TableExport title={t.flips} table={() => tableOf(t.flips, flips)} />}>
      <p>
        {t.flipped(flips.length, pairs)}
        {judged.length > 0 && t.judged(judged.length - broken, broken)}
      </p>
      {flips.length > 0 && <PairTable title={t.flips} lines={flips} />}
    </Panel>
  );
}
