import { Navigate, Outlet, useLocation } from 'react-router';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { LinkButton } from '../kit/button.tsx';
import { EmptyState } from '../kit/feedback.tsx';
import { Page } from '../kit/layout.tsx';
import { SampleButton } from '../sample/sample-button.tsx';
import { CORPUS_SCREENS, screenNames } from './screens.ts';
import { useAddressedCorpus } from './use-addressed-corpus.ts';

const messages = defineMessages({
  en: {
    none: 'This screen works on a corpus',
    start: 'Try it on the sample corpus, or bring your own texts. They stay in this browser.',
    gone: 'This corpus is not in this browser',
    choose: 'It may have been deleted, or made on another computer.',
    corpora: 'Go to Corpora',
  },
  ja: {
    none: 'この画面にはコーパスが必要です',
    start:
      'サンプルコーパスで試すか、お手元のテキストを取り込んでください。テキストはブラウザの外に出ません。',
    gone: 'このコーパスは見つかりません',
    choose: '削除されたか、別のコンピューターで作成された可能性があります。',
    corpora: 'コーパス一覧へ',
  },
});

/** Hands the corpus in the address to the screen below. An address without one leads to the last used. */
export function CorpusGate() {
  const t = useMessages(messages);
  const names = useMessages(screenNames);
  const { pathname } = useLocation();
  const screen = CORPUS_SCREENS.find((name) => pathname.startsWith(`/${name}`)) ?? 'annotate';
  const { corpora, corpus, fallback } = useAddressedCorpus();

  if (!corpora) return null;
  if (corpus) return <Outlet key={corpus.id} context={corpus} />;

  if (fallback) return <Navigate replace to={`/${screen}/${fallback.id}`} />;
  const hasAny = corpora.length > 0;
  return (
    <Page title={names[screen]}>
      <EmptyState
        title={hasAny ? t.gone : t.none}
        actions={
          <>
            {!hasAny && <SampleButton screen={screen} />}
            <LinkButton to="/corpora">{t.corpora}</LinkButton>
          </>
        }
      >
        {hasAny ? t.choose : t.start}
      </EmptyState>
    </Page>
  );
}
