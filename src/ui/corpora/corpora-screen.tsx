import { FolderPlus } from 'lucide-react';
import { useState } from 'react';
import { Navigate, useNavigate } from 'react-router';
import { createCorpus } from '../../storage/corpora.ts';
import { ImportButton, PasteButton } from '../files/import-button.tsx';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { EmptyState } from '../kit/feedback.tsx';
import { Page } from '../kit/layout.tsx';
import { SampleButton } from '../sample/sample-button.tsx';
import { isSample } from '../sample/sample-name.ts';
import { screenNames } from '../shell/screens.ts';
import { useAddressedCorpus } from '../shell/use-addressed-corpus.ts';
import styles from './corpora.module.css';
import { CorpusList } from './corpus-list.tsx';
import { CorpusPanel } from './corpus-panel.tsx';
import { NameDialog } from './name-dialog.tsx';

const messages = defineMessages({
  en: {
    create: 'New corpus',
    confirm: 'Create',
    welcome: 'Start with some Japanese text',
    ways: 'Look around the sample, paste an article, or drop files anywhere on this page. Your texts stay in this browser.',
    gone: 'This corpus is not in this browser',
    choose: 'Choose another from the list. If you deleted it, it is in the trash.',
  },
  ja: {
    create: '新しいコーパス',
    confirm: '作成',
    welcome: '日本語のテキストから始めましょう',
    ways: 'サンプルを開くか、記事を貼り付けるか、このページにファイルをドロップしてください。テキストはブラウザの外に出ません。',
    gone: 'このコーパスは見つかりません',
    choose: '一覧から別のコーパスを選んでください。削除したコーパスはごみ箱にあります。',
  },
});

export function CorporaScreen() {
  const t = useMessages(messages);
  const title = useMessages(screenNames).corpora;
  const { corpora, corpus, fallback } = useAddressedCorpus();

  if (!corpora) return null;
  if (fallback) return <Navigate replace to={`/corpora/${fallback.id}`} />;
  const hasAny = corpora.length > 0;

  const ways = (
    <>
      <PasteButton corpusId={corpus?.id} />
      <ImportButton corpusId={corpus?.id} />
    </>
  );
  const actions = (
    <>
      {hasAny && !corpora.some(isSample) && <SampleButton quiet screen="corpora" />}
      {hasAny && ways}
      <ImportButton corpusId={corpus?.id} folder />
      <NewCorpusButton />
    </>
  );
  return (
    <Page title={title} actions={actions}>
      {hasAny ? (
        <div className={styles.layout}>
          <CorpusList corpora={corpora} />
          {corpus ? (
            <CorpusPanel key={corpus.id} corpus={corpus} corpora={corpora} />
          ) : (
            <EmptyState title={t.gone}>{t.choose}</EmptyState>
          )}
        </div>
      ) : (
        <div className={styles.welcome}>
          <EmptyState
            title={t.welcome}
            actions={
              <>
                <SampleButton screen="corpora" />
                {ways}
              </>
            }
          >
            {t.ways}
          </EmptyState>
        </div>
      )}
    </Page>
  );
}

function NewCorpusButton() {
  const t = useMessages(messages);
  const navigate = useNavigate();
  const [naming, setNaming] = useState(false);
  const create = async (name: string) => navigate(`/corpora/${await createCorpus(name)}`);
  return (
    <>
      <Button onClick={() => setNaming(true)}>
        <FolderPlus />
        {t.create}
      </Button>
      {naming && (
        <NameDialog title={t.create} confirm={t.confirm} onName={create} onClose={() => setNaming(false)} />
      )}
    </>
  );
}
