import { useLiveQuery } from 'dexie-react-hooks';
import { useState } from 'react';
import { deal, sharedCount } from '../../corpus/deal.ts';
import { safeFileName } from '../../formats/paths.ts';
import type { StoredCorpus } from '../../storage/database.ts';
import { listSummaries, stateOf } from '../../storage/summaries.ts';
import { useAction } from '../engine/use-action.ts';
import { saveFile } from '../export/save-file.ts';
import { callFiles } from '../files/client.ts';
import { counted, defineMessages, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Notice, Problem, Progress } from '../kit/feedback.tsx';
import { Checkbox, Field } from '../kit/fields.tsx';
import { Dialog } from '../kit/overlays.tsx';

const MOST_ANNOTATORS = 100;

const range = (least: number, most: number, dash: string) =>
  least < most ? `${least.toLocaleString('en')}${dash}` : '';

const messages = defineMessages({
  en: {
    title: 'Deal out the corpus',
    annotators: 'Annotators',
    annotatorsHint: 'One name to a line.',
    overlap: 'Overlap',
    overlapHint: (percent: number) => `${percent}% of the documents go to everyone, to measure agreement.`,
    withDone: 'Include documents that are done',
    blind: 'Blind: hide the model’s suggestions from the annotators',
    outcome: (least: number, most: number, shared: number) =>
      `Each gets ${range(least, most, ' or ')}${counted(most, 'document')}, ${shared.toLocaleString('en')} of them shared. The files hold the guidelines, and nobody’s judgements.`,
    people: `Name from 2 to ${MOST_ANNOTATORS} annotators.`,
    tooFew:
      'There are not enough documents to go round. Include those that are done, or name fewer annotators.',
    download: 'Download the files',
    writing: 'Writing the files',
  },
  ja: {
    title: 'コーパスを配分',
    annotators: '作業者',
    annotatorsHint: '1行に1人ずつ入力します。',
    overlap: '重複',
    overlapHint: (percent) => `一致度を測るため、文書の${percent}%を全員に配ります。`,
    withDone: '完了した文書も含める',
    blind: 'ブラインド：モデルの提案を作業者に見せない',
    outcome: (least, most, shared) =>
      `1人あたり${range(least, most, '〜')}${most.toLocaleString('ja')}件、うち${shared.toLocaleString('ja')}件が全員共通です。ファイルにはガイドラインが入り、判定は入りません。`,
    people: `作業者を2〜${MOST_ANNOTATORS}人入力してください。`,
    tooFew: '全員に配るには文書が足りません。完了した文書も含めるか、作業者を減らしてください。',
    download: 'ファイルをダウンロード',
    writing: 'ファイルを作成中',
  },
});

export function DealDialog({ corpus, onClose }: { corpus: StoredCorpus; onClose: () => void }) {
  const t = useMessages(messages);
  const action = useAction();
  const summaries = useLiveQuery(() => listSummaries(corpus.id), [corpus.id], []);
  const [lines, setLines] = useState('');
  const [percent, setPercent] = useState(20);
  const [withDone, setWithDone] = useState(false);
  const [blind, setBlind] = useState(corpus.settings.blind);

  const annotators = [...new Set(lines.split('\n').map((line) => line.trim()))].filter(Boolean);
  const documentIds = summaries
    .filter((summary) => withDone || stateOf(summary) !== 'done')
    .map(({ id }) => id);
  const overlap = percent / 100;
  const isTeam = annotators.length >= 2 && annotators.length <= MOST_ANNOTATORS;
  const sizes = isTeam ? deal(documentIds, annotators.length, overlap).map((hand) => hand.length) : [0];
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  const obstacle = isTeam ? t.tooFew : t.people;

  function download() {
    const dealing = { corpusId: corpus.id, documentIds, annotators, overlap, blind };
    action.start(async (signal, onProgress) => {
      const zip = await callFiles((files) => files.dealCorpus(dealing, signal, onProgress));
      saveFile(`${safeFileName(corpus.name)}.zip`, zip);
      onClose();
    });
  }

  const confirm = (
    <Button tone="primary" disabled={least === 0 || action.isRunning} onClick={download}>
      {t.download}
    </Button>
  );
  return (
    <Dialog title={t.title} actions={confirm} onClose={onClose}>
      <Field label={t.annotators} hint={t.annotatorsHint}>
        <textarea rows={4} value={lines} onChange={({ target }) => setLines(target.value)} />
      </Field>
      <Field label={t.overlap} hint={t.overlapHint(percent)}>
        <input
          type="range"
          step={5}
          value={percent}
          onChange={({ target }) => setPercent(target.valueAsNumber)}
        />
      </Field>
      <div>
        <Checkbox checked={withDone} onChange={setWithDone}>
          {t.withDone}
        </Checkbox>
        <Checkbox checked={blind} onChange={setBlind}>
          {t.blind}
        </Checkbox>
      </div>
      <Notice>
        {least > 0 ? t.outcome(least, most, sharedCount(documentIds.length, overlap)) : obstacle}
      </Notice>
      {action.isRunning && <Progress label={t.writing} fraction={action.fraction} onCancel={action.cancel} />}
      {action.error !== undefined && <Problem error={action.error} />}
    </Dialog>
  );
}
