import { useLiveQuery } from 'dexie-react-hooks';
import { useEffect } from 'react';
import { Navigate, Outlet, useLocation, useParams } from 'react-router';
import { database } from '../../storage/database.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { LinkButton } from '../kit/button.tsx';
import { EmptyState } from '../kit/feedback.tsx';
import { Page } from '../kit/layout.tsx';
import { usePreferences } from '../preferences.ts';
import { SampleButton } from '../sample/sample-button.tsx';
import { CORPUS_SCREENS, screenNames } from './screens.ts';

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
  const { corpusId } = useParams();
  const { pathname } = useLocation();
  const screen = CORPUS_SCREENS.find((name) => pathname.startsWith(`/${name}`)) ?? 'annotate';
  const lastUsed = usePreferences((preferences) => preferences.corpusId);
  const corpora = useLiveQuery(() => database.corpora.toArray());
  const corpus = corpora?.find(({ id }) => String(id) === corpusId);

  useEffect(() => {
    if (corpus) usePreferences.setState({ corpusId: corpus.id });
  }, [corpus]);

  if (!corpora) return null;
  if (corpus) return <Outlet key={corpus.id} context={corpus} />;

  const fallback = corpora.find(({ id }) => id === lastUsed) ?? corpora.at(-1);
  if (fallback && !corpusId) return <Navigate replace to={`/${screen}/${fallback.id}`} />;
  return (
    <Page title={names[screen]}>
      <EmptyState
        title={fallback ? t.gone : t.none}
        actions={
          <>
            {!fallback && <SampleButton screen={screen} />}
            <LinkButton to="/corpora">{t.corpora}</LinkButton>
          </>
        }
      >
        {fallback ? t.choose : t.start}
      </EmptyState>
    </Page>
  );
}
