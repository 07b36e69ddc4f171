import type { QueueName } from '../../corpus/queue.ts';
import { defineMessages } from '../i18n/messages.ts';

interface QueueWording {
  name: string;
  holds: string;
  empty: string;
}

export const queueWordings = defineMessages<Record<QueueName, QueueWording>>({
  en: {
    uncertain: {
      name: 'Most uncertain',
      holds:
        'Pairs that nobody has judged, closest to the threshold first. The model learns most from these.',
      empty: 'No pair is waiting to be judged',
    },
    likely: {
      name: 'Most likely',
      holds: 'Pairs that nobody has judged, highest score first. This finds relations soonest.',
      empty: 'No pair is waiting to be judged',
    },
    unsure: {
      name: 'Unsure',
      holds: 'Pairs that were put off. They stay out of training until they are decided.',
      empty: 'No pair is marked unsure',
    },
    disputed: {
      name: 'Disputed',
      holds: 'Judgements that a model trained on the other documents strongly disputes. Some may be slips.',
      empty: 'The model strongly disputes no judgement',
    },
    disagreements: {
      name: 'Disagreements',
      holds: 'Pairs on which annotators differ. They stay out of training until they are settled.',
      empty: 'There is no disagreement to settle',
    },
  },
  ja: {
    uncertain: {
      name: '不確かな順',
      holds: '未判定のペアを、しきい値に近い順に並べます。モデルの学習に最も役立ちます。',
      empty: '判定待ちのペアはありません',
    },
    likely: {
      name: 'スコアの高い順',
      holds: '未判定のペアを、関係がありそうな順に並べます。関係を最も早く見つけられます。',
      empty: '判定待ちのペアはありません',
    },
    unsure: {
      name: '保留',
      holds: '保留にしたペアです。判定が決まるまで学習には使われません。',
      empty: '保留中のペアはありません',
    },
    disputed: {
      name: '要確認',
      holds: 'ほかの文書で学習したモデルと大きく食い違う判定です。付け間違いが見つかることがあります。',
      empty: 'モデルと大きく食い違う判定はありません',
    },
    disagreements: {
      name: '不一致',
      holds: '作業者の間で判定が分かれたペアです。裁定するまで学習には使われません。',
      empty: '裁定が必要な不一致はありません',
    },
  },
});
