import { dequal } from 'dequal';
import { useState } from 'react';
import type { CorpusSettings } from '../../corpus/corpus.ts';
import { ALL_TYPE_PAIRS, hasTypePair, type TypePair } from '../../corpus/entity-types.ts';
import { changeSettings } from '../../storage/corpora.ts';
import type { StoredCorpus } from '../../storage/database.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { Button } from '../kit/button.tsx';
import { Checkbox, Field } from '../kit/fields.tsx';
import { Dialog } from '../kit/overlays.tsx';
import { DictionaryField } from './dictionary-field.tsx';
import styles from './editing.module.css';
import { perform } from './history.ts';

const messages = defineMessages({
  en: {
    title: 'Corpus settings',
    guidelines: 'Guidelines',
    guidelinesHint: 'What counts as a relation here. Annotators open it with G.',
    typePairs: 'Pairs to judge',
    relationTypes: 'Relation types',
    relationTypesHint: 'One to a line. Leave it empty if relations need no type.',
    blind: 'Blind: hide the model’s suggestions and colleagues’ judgements',
    close: 'Save',
  },
  ja: {
    title: 'コーパスの設定',
    guidelines: 'ガイドライン',
    guidelinesHint: '何を関係とみなすかを書きます。作業中は G キーで開けます。',
    typePairs: '判定するペア',
    relationTypes: '関係の種類',
    relationTypesHint: '1行に1つ。種類を付けない場合は空のままにします。',
    blind: 'ブラインド：モデルの提案とほかの作業者の判定を隠す',
    close: '保存',
  },
});

const linesOf = (text: string) => [...new Set(text.split('\n').map((line) => line.trim()))].filter(Boolean);

/** However it is closed, the changes are saved as one step that can be undone. */
export function SettingsDialog({ corpus, onClose }: { corpus: StoredCorpus; onClose: () => void }) {
  const t = useMessages(messages);
  const [changes, setChanges] = useState<Partial<CorpusSettings>>({});
  const settings = { ...corpus.settings, ...changes };
  const change = (more: Partial<CorpusSettings>) => setChanges({ ...changes, ...more });

  function close() {
    if (!dequal(settings, corpus.settings))
      void perform({ en: 'Change the settings', ja: '設定を変更' }, () =>
        changeSettings(corpus.id, () => changes),
      );
    onClose();
  }

  const save = (
    <Button tone="primary" onClick={close}>
      {t.close}
    </Button>
  );
  return (
    <Dialog wide title={t.title} actions={save} onClose={close}>
      <Field label={t.guidelines} hint={t.guidelinesHint}>
        <textarea
          rows={5}
          value={settings.guidelines}
          onChange={({ target }) => change({ guidelines: target.value })}
        />
      </Field>
      <Field label={t.relationTypes} hint={t.relationTypesHint}>
        <textarea
          rows={3}
          defaultValue={settings.relationTypes.join('\n')}
          onChange={({ target }) => change({ relationTypes: linesOf(target.value) })}
        />
      </Field>
      <TypePairs chosen={settings.typePairs} onChange={(typePairs) => change({ typePairs })} />
      <DictionaryField entries={settings.dictionary} onChange={(dictionary) => change({ dictionary })} />
      <Checkbox checked={settings.blind} onChange={(blind) => change({ blind })}>
        {t.blind}
      </Checkbox>
    </Dialog>
  );
}

function TypePairs({
  chosen,
  onChange,
}: {
  chosen: readonly TypePair[];
  onChange: (chosen: TypePair[]) => void;
}) {
  const t = useMessages(messages);
  const { type } = useMessages(terms);
  const [offered] = useState([
    ...ALL_TYPE_PAIRS,
    ...chosen.filter(([a, b]) => !hasTypePair(ALL_TYPE_PAIRS, a, b)),
  ]);

  function choose([a, b]: TypePair, wanted: boolean) {
    const others = chosen.filter((pair) => !hasTypePair([pair], a, b));
    if (wanted) onChange([...others, [a, b]]);
    else if (others.length > 0) onChange(others);
  }

  return (
    <fieldset className={styles.group}>
      <legend>{t.typePairs}</legend>
      <div className={styles.typePairs}>
        {offered.map((pair) => (
          <Checkbox
            key={pair.join()}
            checked={hasTypePair(chosen, ...pair)}
            onChange={(wanted) => choose(pair, wanted)}
          >
            {pair.map(type).join(' – ')}
          </Checkbox>
        ))}
      </div>
    </fieldset>
  );
}
