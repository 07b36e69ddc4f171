import { RadioGroup, Tabs as RadixTabs } from 'radix-ui';
import type { ReactNode } from 'react';
import styles from './fields.module.css';

/** Labels a native input, select or textarea. */
export function Field({ label, hint, children }: { label: string; hint?: string; children: ReactNode }) {
  return (
    <label className={styles.field}>
      <span className={styles.label}>{label}</span>
      {children}
      {hint && <small>{hint}</small>}
    </label>
  );
}

interface CheckboxProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

export function Checkbox({ checked, onChange, children }: CheckboxProps) {
  return (
    <label className={styles.checkbox}>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {children}
    </label>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  /** Each value with its wording, in order. */
  options: Record<Value, ReactNode>;
  value: NoInfer<Value>;
  onChange: (value: NoInfer<Value>) => void;
}

/** One choice among a few, all in view. */
export function Segmented<Value extends string>({ label, options, value, onChange }: ChoiceProps<Value>) {
  return (
    <RadioGroup.Root
      aria-label={label}
      className={styles.segmented}
      value={value}
      onValueChange={(chosen) => onChange(chosen as Value)}
    >
      {Object.entries<ReactNode>(options).map(([option, wording]) => (
        <RadioGroup.Item key={option} value={option}>
          {wording}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}

/** One choice among many, in a labelled drop-down list. */
export function Select<Value extends string>({ label, options, value, onChange }: ChoiceProps<Value>) {
  return (
    <Field label={label}>
      <select value={value} onChange={(event) => onChange(event.target.value as Value)}>
        {Object.entries<ReactNode>(options).map(([option, wording]) => (
          <option key={option} value={option}>
            {wording}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** `children` is the content of the chosen tab. */
export function Tabs<Value extends string>(props: ChoiceProps<Value> & { children: ReactNode }) {
  const { label, options, value, onChange, children } = props;
  return (
    <RadixTabs.Root value={value} onValueChange={(chosen) => onChange(chosen as Value)}>
      <RadixTabs.List aria-label={label} className={styles.tabs}>
        {Object.entries<ReactNode>(options).map(([option, wording]) => (
          <RadixTabs.Trigger key={option} value={option}>
            {wording}
          </RadixTabs.Trigger>
        ))}
      </RadixTabs.List>
      <RadixTabs.Content value={value} className={styles.tabPanel}>
        {children}
      </RadixTabs.Content>
    </RadixTabs.Root>
  );
}
