import { dequal } from 'dequal';
import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import type { CorpusSettings, DictionaryEntry } from '../../corpus/corpus.ts';
import { ALL_TYPE_PAIRS, hasTypePair, IREX_TYPES, type TypePair } from '../../corpus/entity-types.ts';
import { withEntry } from '../../corpus/occurrences.ts';
import { changeSettings } from '../../storage/corpora.ts';
import type { StoredCorpus } from '../../storage/database.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Checkbox, Field, Select } from '../kit/fields.tsx';
import { Row } from '../kit/layout.tsx';
import { Dialog } from '../kit/overlays.tsx';
import { Name } from '../text/name.tsx';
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
    dictionary: 'Dictionary',
    dictionaryHint: 'The tagger marks these names wherever they occur.',
    name: 'Name',
    type: 'Type',
    add: 'Add',
    remove: (name: string) => `Remove ${name}`,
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
    dictionary: '辞書',
    dictionaryHint: 'ここに登録した語は、どこに現れても固有表現になります。',
    name: '表記',
    type: '種類',
    add: '追加',
    remove: (name) => `「${name}」を削除`,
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
      <Dictionary entries={settings.dictionary} onChange={(dictionary) => change({ dictionary })} />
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

function Dictionary({
  entries,
  onChange,
}: {
  entries: DictionaryEntry[];
  onChange: (entries: DictionaryEntry[]) => void;
}) {
  const t = useMessages(messages);
  const names = useMessages(terms);
  const [name, setName] = useState('');
  const [type, setType] = useState<string>(IREX_TYPES[0]);
  const types = Object.fromEntries(IREX_TYPES.map((option) => [option, names.type(option)]));

  return (
    <fieldset className={styles.group}>
      <legend>{t.dictionary}</legend>
      <small>{t.dictionaryHint}</small>
      {entries.length > 0 && (
        <ul className={styles.entries}>
          {entries.map((entry) => (
            <li key={entry.name}>
              <Name type={entry.type}>{entry.name}</Name>
              <IconButton
                label={t.remove(entry.name)}
                onClick={() => onChange(entries.filter((other) => other !== entry))}
              >
                <X />
              </IconButton>
            </li>
          ))}
        </ul>
      )}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onChange(withEntry(entries, { name: name.trim(), type }));
          setName('');
        }}
      >
        <Row className={styles.newEntry}>
          <Field label={t.name}>
            <input lang="ja" value={name} onChange={({ target }) => setName(target.value)} />
          </Field>
          <Select label={t.type} options={types} value={type} onChange={setType} />
          <Button type="submit" disabled={name.trim() === ''}>
            <Plus />
            {t.add}
          </Button>
        </Row>
      </form>
    </fieldset>
  );
}
