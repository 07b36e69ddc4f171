import { Outlet } from 'react-router';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { LinkButton } from '../kit/button.tsx';
import { Problem } from '../kit/feedback.tsx';
import { Page, Row } from '../kit/layout.tsx';
import { useStorageFailure } from './use-storage-failure.ts';

const messages = defineMessages({
  en: {
    title: 'Corpora cannot be opened',
    lead: 'They are kept in the browser’s storage. Analyze needs none, and still works.',
    analyze: 'Go to Analyze',
  },
  ja: {
    title: 'コーパスを開けません',
    lead: 'コーパスはブラウザの保存領域に保管されます。解析画面は保存領域を使わないため、そのまま利用できます。',
    analyze: '解析画面へ',
  },
});

/** Stands in for the screens that need storage when there is none. */
export function StorageGate() {
  const t = useMessages(messages);
  const failure = useStorageFailure();
  if (failure === undefined) return <Outlet />;
  return (
    <Page title={t.title} lead={t.lead}>
      <Problem error={failure} onRetry={() => location.reload()} />
      <Row>
        <LinkButton to="/analyze">{t.analyze}</LinkButton>
      </Row>
    </Page>
  );
}
