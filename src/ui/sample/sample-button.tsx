import { useTransition } from 'react';
import { useNavigate } from 'react-router';
import { toast } from 'sonner';
import { wordingOf } from '../../corpus/input-error.ts';
import { currentLanguage, defineMessages, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';

const messages = defineMessages({
  en: { open: 'Open the sample corpus' },
  ja: { open: 'サンプルコーパスを開く' },
});

/** One click loads the sample corpus and opens it on `screen`. */
export function SampleButton({ screen = 'annotate', quiet }: { screen?: string; quiet?: boolean }) {
  const t = useMessages(messages);
  const navigate = useNavigate();
  const [isOpening, startOpening] = useTransition();

  async function open() {
    try {
      const { openSampleCorpus } = await import('./sample-corpus.ts');
      await navigate(`/${screen}/${await openSampleCorpus()}`);
    } catch (error) {
      toast.error(wordingOf(error)[currentLanguage()]);
    }
  }

  return (
    <Button tone={quiet ? 'quiet' : 'primary'} disabled={isOpening} onClick={() => startOpening(open)}>
      {t.open}
    </Button>
  );
}
