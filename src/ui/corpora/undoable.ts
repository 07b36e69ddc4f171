import { toast } from 'sonner';
import type { Localized } from '../../corpus/input-error.ts';
import type { Undo } from '../../storage/documents.ts';
import { whenSaved } from '../editing/drafts.ts';
import { perform, undo, useHistory } from '../editing/history.ts';
import { currentLanguage } from '../i18n/messages.ts';

const UNDO: Localized = { en: 'Undo', ja: '元に戻す' };

/** For a step that takes something out of sight: it says what happened, and offers to undo it. */
export async function performAndReport(label: Localized, outcome: Localized, action: () => Promise<Undo>) {
  if (!(await perform(label, () => whenSaved().then(action)))) return;
  const language = currentLanguage();
  const id = toast(outcome[language], { duration: 8000, action: { label: UNDO[language], onClick: undo } });
  // After any other step, the button would undo that one.
  const unsubscribe = useHistory.subscribe(() => {
    toast.dismiss(id);
    unsubscribe();
  });
}
