import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Tabs } from '../kit/fields.tsx';
import { Page } from '../kit/layout.tsx';
import { oneOf, useAddress } from '../kit/use-address.ts';
import { ConcordanceView } from './concordance-view.tsx';
import { VariantsView } from './variants-view.tsx';
import { WalkView } from './walk-view.tsx';

const messages = defineMessages({
  en: {
    title: 'Centering',
    views: { walk: 'Walk through a text', variants: 'Rule variants', concordance: 'Concordance' },
  },
  ja: {
    title: 'センタリング',
    views: { walk: '文章をたどる', variants: '規則の比較', concordance: 'コンコーダンス' },
  },
});

const VIEWS = { walk: <WalkView />, variants: <VariantsView />, concordance: <ConcordanceView /> };

export function CenteringScreen() {
  const t = useMessages(messages);
  const [query, change] = useAddress();
  const view = oneOf(['walk', 'variants', 'concordance'], query.get('view'));
  return (
    <Page title={t.title}>
      <Tabs
        label={t.title}
        options={t.views}
        value={view}
        onChange={(chosen) => change({ view: chosen, pair: undefined })}
      >
        {VIEWS[view]}
      </Tabs>
    </Page>
  );
}
