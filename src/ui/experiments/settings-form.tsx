import { Play } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { LIMITS, NUMERIC_SETTINGS } from '../../evaluation/limits.ts';
import { type ExperimentSettings, MODELS } from '../../evaluation/settings.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Checkbox, Field } from '../kit/fields.tsx';
import { Card } from '../kit/layout.tsx';
import styles from './experiments.module.css';
import { shared } from './messages.ts';

const messages = defineMessages({
  en: { settings: 'Settings', models: 'Models', run: 'Run the experiment' },
  ja: { settings: '実験の設定', models: 'モデル', run: '実験を実行' },
});

interface SettingsFormProps {
  initial: ExperimentSettings;
  isRunning: boolean;
  onRun: (settings: ExperimentSettings) => void;
}

export function SettingsForm({ initial, isRunning, onRun }: SettingsFormProps) {
  const t = useMessages(messages);
  const names = useMessages(shared).settings;
  const [models, setModels] = useState(initial.models);

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (isRunning) return;
    const form = new FormData(event.currentTarget);
    const settings = { ...initial, models };
    for (const name of NUMERIC_SETTINGS) settings[name] = Number(form.get(name));
    onRun(settings);
  }

  return (
    <Card>
      <form aria-label={t.settings} className={styles.settings} onSubmit={submit}>
        {NUMERIC_SETTINGS.map((name) => (
          <Field key={name} label={names[name]}>
            <input
              type="number"
              required
              name={name}
              min={LIMITS[name][0]}
              max={LIMITS[name][1]}
              defaultValue={initial[name]}
            />
          </Field>
        ))}
        <fieldset>
          <legend>{t.models}</legend>
          {MODELS.map((model) => (
            <Checkbox
              key={model}
              checked={models.includes(model)}
              onChange={(checked) =>
                setModels(MODELS.filter((other) => (other === model ? checked : models.includes(other))))
              }
            >
              {model}
            </Checkbox>
          ))}
        </fieldset>
        {/* Not `disabled` while it runs, which would drop the keyboard's focus. */}
        <Button type="submit" tone="primary" disabled={models.length === 0} aria-disabled={isRunning}>
          <Play />
          {t.run}
        </Button>
      </form>
    </Card>
  );
}
