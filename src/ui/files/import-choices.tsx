import { IREX_TYPES } from '../../corpus/entity-types.ts';
import { UNIT_NAMES } from '../../formats/offset-units.ts';
import type { ImportChoices, Preview } from '../../worker/importing.ts';
import { counted, defineMessages, useLanguage, useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { Checkbox, Field } from '../kit/fields.tsx';
import styles from './files.module.css';

const messages = defineMessages({
  en: {
    unit: (path: string) =>
      `The offsets in ${path} can be counted in more than one way. Which names are right?`,
    column: 'Column with the text',
    choose: 'Choose…',
    done: (count: number, pairs: string[]) =>
      `${counted(count, 'document')} will count as done for ${pairs.join(', ')}: a pair that is not marked is unrelated.`,
    otherPairs: (count: number) => `${count} more`,
    reopen: 'Leave the documents without relations to be judged',
    labels: 'Labels',
    label: 'Label',
    example: 'Example',
    type: 'Becomes',
    typeOf: (label: string) => `Type for ${label}`,
    keep: (label: string) => `${label} (as it is)`,
  },
  ja: {
    unit: (path) => `${path} のオフセットは複数の数え方ができます。正しい固有表現はどれですか？`,
    column: '本文の列',
    choose: '選択してください',
    done: (count, pairs) =>
      `${count.toLocaleString()}件の文書を「${pairs.join('、')}」について完了とみなします。ラベルのないペアは関係なしになります。`,
    otherPairs: (count) => `ほか${count}種類`,
    reopen: '関係が1つもない文書は未完了のままにする',
    labels: 'ラベルの対応',
    label: 'ラベル',
    example: '例',
    type: '取り込み後の種類',
    typeOf: (label) => `${label} の種類`,
    keep: (label) => `${label}（そのまま）`,
  },
});

const LISTED_TYPE_PAIRS = 4;
const LISTED_LABELS = 200;

export interface ChoiceProps {
  preview: Preview;
  choices: ImportChoices;
  onChange: (choices: ImportChoices) => void;
}

export function UnitChoices({ preview: { ambiguities }, choices, onChange }: ChoiceProps) {
  const t = useMessages(messages);
  const language = useLanguage();
  const chosen = new Map(choices.units);
  return ambiguities.map(({ path, options }) => (
    <fieldset key={path} className={styles.options}>
      <legend>{t.unit(path)}</legend>
      {options.map(({ unit, samples }) => (
        <label key={unit}>
          <input
            type="radio"
            name={path}
            checked={chosen.get(path) === unit}
            onChange={() => onChange({ ...choices, units: [...new Map(chosen).set(path, unit)] })}
          />
          <span lang="ja">{samples.map((sample) => `「${sample.slice(0, 30)}」`)}</span>
          <small>{UNIT_NAMES[unit][language]}</small>
        </label>
      ))}
    </fieldset>
  ));
}

export function ColumnChoice({ preview: { columns, textColumn }, choices, onChange }: ChoiceProps) {
  const t = useMessages(messages);
  if (columns.length === 0) return null;
  return (
    <Field label={t.column}>
      <select
        value={choices.textColumn ?? textColumn ?? ''}
        onChange={({ target }) => onChange({ ...choices, textColumn: target.value })}
      >
        {textColumn === undefined && <option value="">{t.choose}</option>}
        {columns.slice(0, LISTED_LABELS).map((column) => (
          <option key={column}>{column}</option>
        ))}
      </select>
    </Field>
  );
}

export function DoneChoice({
  preview: { done, doneWithout, doneFor, formats },
  choices,
  onChange,
}: ChoiceProps) {
  const t = useMessages(messages);
  const { type } = useMessages(terms);
  if (done === 0 || formats.includes('backup')) return null;
  const pairs = doneFor.slice(0, LISTED_TYPE_PAIRS).map((pair) => pair.map(type).join('–'));
  if (doneFor.length > pairs.length) pairs.push(t.otherPairs(doneFor.length - pairs.length));
  return (
    <div>
      <p className={styles.remark}>{t.done(done, pairs)}</p>
      {(doneWithout > 0 || choices.reopenEmpty) && (
        <Checkbox
          checked={choices.reopenEmpty ?? false}
          onChange={(reopenEmpty) => onChange({ ...choices, reopenEmpty })}
        >
          {t.reopen}
        </Checkbox>
      )}
    </div>
  );
}

export function LabelChoices({ preview: { labels }, choices, onChange }: ChoiceProps) {
  const t = useMessages(messages);
  const names = useMessages(terms);
  const chosen = new Map(choices.types);
  const standard: readonly string[] = IREX_TYPES;
  if (labels.length === 0) return null;
  return (
    <table aria-label={t.labels} className={styles.labels}>
      <thead>
        <tr>
          <th>{t.label}</th>
          <th>{t.example}</th>
          <th>{t.type}</th>
        </tr>
      </thead>
      <tbody>
        {labels.slice(0, LISTED_LABELS).map(({ label, type, count, example }) => (
          <tr key={label}>
            <th scope="row">
              {label} <small>{count.toLocaleString()}</small>
            </th>
            <td lang="ja">{example}</td>
            <td>
              <select
                aria-label={t.typeOf(label)}
                value={chosen.get(label) ?? type}
                onChange={({ target }) =>
                  onChange({ ...choices, types: [...new Map(chosen).set(label, target.value)] })
                }
              >
                {standard.map((option) => (
                  <option key={option} value={option}>
                    {names.type(option)}
                  </option>
                ))}
                {!standard.includes(label) && <option value={label}>{t.keep(label)}</option>}
              </select>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
