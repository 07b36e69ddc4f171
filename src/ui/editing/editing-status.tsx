import { Check, CircleAlert, Ellipsis, Redo2, Undo2 } from 'lucide-react';
import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { toast } from 'sonner';
import { defineMessages, useLanguage, useMessages } from '../i18n/messages.ts';
import { IconButton } from '../kit/button.tsx';
import { useDrafts } from './drafts.ts';
import styles from './editing.module.css';
import { redo, undo, useHistory, type Step } from './history.ts';
import { SaveFailure } from './save-failure.tsx';
import { useKeys } from './use-keys.ts';

const messages = defineMessages({
  en: {
    undo: 'Undo',
    redo: 'Redo',
    undone: 'Undone',
    redone: 'Redone',
    saved: 'Saved',
    saving: 'Saving',
    failed: 'Not saved',
  },
  ja: {
    undo: '元に戻す',
    redo: 'やり直す',
    undone: '元に戻しました',
    redone: 'やり直しました',
    saved: '保存済み',
    saving: '保存中',
    failed: '未保存',
  },
});

const ICONS = { saved: <Check />, saving: <Ellipsis />, failed: <CircleAlert /> };

/** Undo and redo with their keys, and whether every edit is saved. It appears with the first edit. */
export function EditingStatus() {
  const t = useMessages(messages);
  const language = useLanguage();
  const navigate = useNavigate();
  const visit = useLocation();
  const last = useHistory(({ past }) => past.at(-1));
  const next = useHistory(({ future }) => future.at(-1));
  const state = useDrafts(({ failure, unsaved }) =>
    failure ? 'failed' : unsaved.length > 0 ? 'saving' : 'saved',
  );
  const failure = useDrafts((drafts) => drafts.failure);
  useLeaveWarning(state !== 'saved');

  /** Goes to where the step was taken, so that nothing changes out of sight. */
  function show(step: Step | undefined, outcome: string) {
    if (!step) return;
    const [here, there] = [location.hash.slice(1), step.address];
    // Even to the same address, which a screen that has just moved on has yet to change.
    void navigate(there, {
      replace: here.split('?')[0] === there.split('?')[0],
      state: here === there ? visit.state : undefined,
    });
    toast(`${outcome}: ${step.label[language]}`, { id: 'history', duration: 2000, position: 'top-center' });
  }
  const stepBack = () => show(undo(), t.undone);
  const stepForward = () => show(redo(), t.redone);
  useKeys({ 'Mod+z': stepBack, 'Mod+Shift+z': stepForward, 'Mod+y': stepForward });

  if (!last && !next && state === 'saved') return null;
  const titled = (action: string, step?: Step) => (step ? `${action}: ${step.label[language]}` : action);
  return (
    <div className={styles.status}>
      <span className={styles.saved} data-state={state}>
        {ICONS[state]}
        {t[state]}
      </span>
      <IconButton label={t.undo} title={titled(t.undo, last)} disabled={!last} onClick={stepBack}>
        <Undo2 />
      </IconButton>
      <IconButton label={t.redo} title={titled(t.redo, next)} disabled={!next} onClick={stepForward}>
        <Redo2 />
      </IconButton>
      {failure && <SaveFailure cause={failure.cause} />}
    </div>
  );
}

function useLeaveWarning(unsaved: boolean): void {
  useEffect(() => {
    if (!unsaved) return undefined;
    const warn = (event: BeforeUnloadEvent) => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [unsaved]);
}
