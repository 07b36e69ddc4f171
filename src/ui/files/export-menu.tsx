import { useLiveQuery } from 'dexie-react-hooks';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { OUTPUT_FORMAT_NAMES, OUTPUT_FORMATS, type OutputFormat } from '../../formats/output-formats.ts';
import type { FeatureSet } from '../../relations/features/feature-sets.ts';
import type { StoredCorpus } from '../../storage/database.ts';
import { listSummaries, stateOf } from '../../storage/summaries.ts';
import { callEngine } from '../engine/client.ts';
import { useAction } from '../engine/use-action.ts';
import { saveFile } from '../export/save-file.ts';
import { counted, defineMessages, useLanguage, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Notice, Problem, Progress } from '../kit/feedback.tsx';
import { Checkbox, Segmented, Select } from '../kit/fields.tsx';
import { Column } from '../kit/layout.tsx';
import { Dialog } from '../kit/overlays.tsx';
import { downloadBackup } from './backup.ts';
import styles from './files.module.css';

const messages = defineMessages({
  en: {
    export: 'Export',
    title: (name: string) => `Export “${name}”`,
    format: 'Format',
    backup: 'Yukari backup',
    lossless:
      'Holds everything: texts, every annotator’s judgements, settings, the dictionary and a loaded model. Use it to keep your work or send it to a colleague.',
    whose: 'Labels of',
    everyone: 'Everyone together',
    together: 'A pair on which annotators differ counts as unsure until it is adjudicated.',
    onlyDone: (count: number) => `Only the ${counted(count, 'document')} marked done`,
    unfinished: (count: number) =>
      `${counted(count, 'document')} not yet done will look finished in this format.`,
    suggestions: 'Add the model’s suggestions, with scores, for pairs not judged',
    features: 'Features',
    writing: 'Writing',
    download: 'Download',
  },
  ja: {
    export: '書き出す',
    title: (name) => `「${name}」を書き出す`,
    format: '形式',
    backup: 'Yukari のバックアップ',
    lossless:
      '本文、全作業者の判定、設定、辞書、読み込んだモデルをすべて含みます。作業の保管や、ほかの作業者への受け渡しに使います。',
    whose: '書き出すラベル',
    everyone: '全員分をまとめる',
    together: '作業者の間で判定が分かれたペアは、裁定するまで保留として扱います。',
    onlyDone: (count) => `完了した${count.toLocaleString()}件の文書だけ`,
    unfinished: (count) =>
      `この形式では、未完了の${count.toLocaleString()}件を完了した文書と区別できません。`,
    suggestions: '未判定のペアに、モデルの提案をスコア付きで加える',
    features: '素性',
    writing: '書き出し中',
    download: 'ダウンロード',
  },
});

const FEATURE_OPTIONS: Record<FeatureSet, string> = {
  STR: 'STR',
  'STR-CT': 'STR-CT',
  'STR-CS': 'STR-CS',
  FULL: 'FULL',
};
/** In these, a pair without a relation reads as unrelated. */
const BLIND_TO_DONE = ['doccano', 'brat', 'label-studio', 'docred'];

export function ExportMenu({ corpus }: { corpus: StoredCorpus }) {
  const t = useMessages(messages);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Download />
        {t.export}
      </Button>
      {isOpen && <ExportDialog corpus={corpus} onClose={() => setOpen(false)} />}
    </>
  );
}

function ExportDialog({ corpus, onClose }: { corpus: StoredCorpus; onClose: () => void }) {
  const t = useMessages(messages);
  const language = useLanguage();
  const [format, setFormat] = useState<OutputFormat | 'backup'>('backup');
  const [annotator, setAnnotator] = useState('');
  const [onlyDone, setOnlyDone] = useState(false);
  const [suggests, setSuggests] = useState(false);
  const [featureSet, setFeatureSet] = useState<FeatureSet>('STR-CS');
  const action = useAction();

  const summaries = useLiveQuery(() => listSummaries(corpus.id), [corpus.id], []);
  const annotators = [...new Set(summaries.flatMap((summary) => summary.annotators))];
  const done = summaries.filter((summary) => stateOf(summary, annotator || undefined) === 'done').length;
  const unfinished = summaries.length - done;
  const holdsScores = format === 'jsonl' || format === 'csv';

  const download = () =>
    action.start(async (signal, onProgress) => {
      if (format === 'backup') await downloadBackup(corpus, signal, onProgress);
      else {
        const choices = {
          annotator: annotator || undefined,
          onlyDone: onlyDone && done > 0,
          withSuggestions: suggests && holdsScores,
        };
        const request = { corpusId: corpus.id, format, featureSet, ...choices };
        const { name, blob } = await callEngine((engine) => engine.exportCorpus(request, signal, onProgress));
        saveFile(name, blob);
      }
      onClose();
    });

  const actions = action.isRunning ? (
    <div className={styles.running}>
      <Progress label={t.writing} fraction={action.fraction} onCancel={action.cancel} />
    </div>
  ) : (
    <Button tone="primary" onClick={download}>
      {t.download}
    </Button>
  );

  return (
    <Dialog title={t.title(corpus.name)} wide onClose={onClose} actions={actions}>
      {action.error !== undefined && <Problem error={action.error} onRetry={download} />}
      <div className={styles.halves}>
        <fieldset className={styles.options}>
          <legend>{t.format}</legend>
          {(['backup', ...OUTPUT_FORMAT_NAMES] as const).map((name) => (
            <label key={name}>
              <input type="radio" name="format" checked={name === format} onChange={() => setFormat(name)} />
              {name === 'backup' ? t.backup : OUTPUT_FORMATS[name].name[language]}
            </label>
          ))}
        </fieldset>
        <Column>
          <Notice>
            {format === 'backup' ? t.lossless : OUTPUT_FORMATS[format].loses[language]}{' '}
            {BLIND_TO_DONE.includes(format) && unfinished > 0 && !onlyDone && t.unfinished(unfinished)}
          </Notice>
          {format !== 'backup' && annotators.length > 1 && (
            <div>
              <Select
                label={t.whose}
                options={Object.fromEntries([['', t.everyone], ...annotators.map((name) => [name, name])])}
                value={annotator}
                onChange={setAnnotator}
              />
              {annotator === '' && <small>{t.together}</small>}
            </div>
          )}
          {format !== 'backup' && done > 0 && unfinished > 0 && (
            <Checkbox checked={onlyDone} onChange={setOnlyDone}>
              {t.onlyDone(done)}
            </Checkbox>
          )}
          {holdsScores && (
            <Checkbox checked={suggests} onChange={setSuggests}>
              {t.suggestions}
            </Checkbox>
          )}
          {format === 'bact' && (
            <Segmented
              label={t.features}
              options={FEATURE_OPTIONS}
              value={featureSet}
              onChange={setFeatureSet}
            />
          )}
        </Column>
      </div>
    </Dialog>
  );
}
