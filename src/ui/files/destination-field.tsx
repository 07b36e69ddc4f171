import type { StoredCorpus } from '../../storage/database.ts';
import type { Destination, Parcel } from '../../worker/importing.ts';
import { counted, defineMessages, useMessages } from '../i18n/messages.ts';
import { Field } from '../kit/fields.tsx';
import styles from './files.module.css';

const messages = defineMessages({
  en: {
    into: 'Import into',
    namedInto: (name: string) => `Import “${name}” into`,
    create: 'A new corpus',
    name: 'Name of the corpus',
    present: (count: number) =>
      `It has ${counted(count, 'text')} of these already. They are not copied, and gain any new labels.`,
  },
  ja: {
    into: '取り込み先',
    namedInto: (name) => `「${name}」の取り込み先`,
    create: '新しいコーパス',
    name: 'コーパス名',
    present: (count) =>
      `${count.toLocaleString()}件は同じ本文がすでにあります。複製はせず、新しいラベルだけを追加します。`,
  },
});

interface DestinationProps {
  parcel: Parcel;
  isOnly: boolean;
  corpora: StoredCorpus[];
  value: Destination;
  onChange: (destination: Destination) => void;
}

export function DestinationField({ parcel, isOnly, corpora, value, onChange }: DestinationProps) {
  const t = useMessages(messages);
  const isNew = typeof value === 'string';
  const present = isNew ? 0 : (parcel.present.get(value) ?? 0);
  return (
    <div className={styles.destination}>
      {corpora.length > 0 && (
        <Field
          label={isOnly ? t.into : t.namedInto(parcel.name)}
          hint={present > 0 ? t.present(present) : undefined}
        >
          <select
            value={isNew ? '' : value}
            onChange={({ target }) => onChange(Number(target.value) || parcel.name)}
          >
            <option value="">{t.create}</option>
            {corpora.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </Field>
      )}
      {isNew && (
        <Field label={t.name}>
          <input required value={value} onChange={({ target }) => onChange(target.value)} />
        </Field>
      )}
    </div>
  );
}
