import type { Model } from '../../evaluation/settings.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Definitions } from '../kit/feedback.tsx';

const meanings = defineMessages<Record<Model, string>>({
  en: {
    WD: 'Names at most n words apart',
    STR: 'Dependency path and the words between',
    'STR-CT': 'STR with the top of the centering order',
    'STR-CS': 'STR with the path in the centering stack',
    FULL: 'Yukari’s own model, trained from scratch',
  },
  ja: {
    WD: '固有表現の間がn語以内',
    STR: '係り受けパスと間の単語',
    'STR-CT': 'STR＋センタリング順位の最上位',
    'STR-CS': 'STR＋センタリングスタック上のパス',
    FULL: 'Yukari独自のモデル（一から学習）',
  },
});

export function ModelKey({ models, inline }: { models: readonly Model[]; inline?: boolean }) {
  const t = useMessages(meanings);
  return <Definitions inline={inline} entries={models.map((model) => [model, t[model]])} />;
}
