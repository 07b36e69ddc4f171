import { proxy } from 'comlink';
import { useCallback, useState } from 'react';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Problem, Progress } from '../kit/feedback.tsx';
import { callEngine } from './client.ts';
import styles from './engine-loader.module.css';
import { useTask } from './use-task.ts';

const messages = defineMessages({
  en: { loading: 'Loading the dictionary and models' },
  ja: { loading: '辞書とモデルを読み込み中' },
});

/** Starts the engine behind the first screen, and shows its download until that is done. */
export function EngineLoader() {
  const t = useMessages(messages);
  const [percent, setPercent] = useState(0);
  const load = useCallback(() => {
    const onProgress = proxy((fraction: number) => setPercent(Math.round(fraction * 100)));
    return callEngine((engine) => engine.load(onProgress));
  }, []);
  const { error, pending, retry } = useTask(load);

  // Any screen's retry starts the download again; once that is whole, this failure is out of date.
  const [seen, setSeen] = useState(percent);
  if (percent !== seen) {
    setSeen(percent);
    if (error && percent === 100) retry();
  }

  if (!pending && !error) return null;
  return (
    <div className={styles.loader}>
      {pending ? (
        <Progress label={t.loading} fraction={percent / 100} />
      ) : (
        <Problem error={error} onRetry={retry} />
      )}
    </div>
  );
}
