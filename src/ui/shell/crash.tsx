import { useRouteError } from 'react-router';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Problem } from '../kit/feedback.tsx';
import { Page } from '../kit/layout.tsx';

const messages = defineMessages({
  en: {
    title: 'This screen could not be shown',
    lead: 'What was saved is safe. Try again, or open another screen.',
  },
  ja: {
    title: 'この画面を表示できませんでした',
    lead: '保存済みの内容は無事です。再試行するか、別の画面を開いてください。',
  },
});

export function Crash() {
  const t = useMessages(messages);
  return (
    <Page title={t.title} lead={t.lead}>
      <Problem error={useRouteError()} onRetry={() => location.reload()} />
    </Page>
  );
}
