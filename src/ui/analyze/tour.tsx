import examples from 'virtual:analyzed-examples';
import type { Localized } from '../../corpus/input-error.ts';
import { textOf } from '../../corpus/span.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { Row } from '../kit/layout.tsx';
import { SampleButton } from '../sample/sample-button.tsx';
import styles from './analyze.module.css';
import { PARALLEL_EXAMPLE, ZERO_PRONOUN_EXAMPLE } from './examples.ts';
import type { AnalyzeState } from './use-analyze-state.ts';

const messages = defineMessages({
  en: { tour: 'Tour', back: 'Back', next: 'Next', skip: 'Skip the tour', close: 'Close' },
  ja: { tour: 'ツアー', back: '戻る', next: '次へ', skip: 'ツアーを終了', close: '閉じる' },
});

const STEPS: { text: string; names: [string, string]; says: Localized }[] = [
  {
    text: PARALLEL_EXAMPLE,
    names: ['ケン', '東京'],
    says: {
      en: '“Ken was born in Tokyo, Tom in New York.” Yukari reads from the start and stacks each noun phrase under its particle. When it reaches 東京, ケン is on top: the two are related.',
      ja: 'Yukari は文章を頭から読み、名詞句を助詞ごとにスタックへ積んでいきます。「東京」まで来たとき最上位にあるのは「ケン」なので、この二つは関係ありです。',
    },
  },
  {
    text: PARALLEL_EXAMPLE,
    names: ['ケン', 'ニューヨーク'],
    says: {
      en: 'Now ケン and ニューヨーク. Syntax alone hardly tells this pair from the last. But トムは has been stacked over ケンは, so Centering Top (CT) is false, and the pair is unrelated.',
      ja: '次は「ケン」と「ニューヨーク」です。係り受けだけでは先ほどのペアとほとんど区別できません。しかし「ケンは」の上に「トムは」が積まれたため CT は偽となり、関係なしと分かります。',
    },
  },
  {
    text: ZERO_PRONOUN_EXAMPLE,
    names: ['ケン', 'アメリカ'],
    says: {
      en: '“Tomorrow Ken visits Osaka and meets Naomi. Then goes to America and travels with Tom.” The second sentence never says who goes. The stack does: は outranks every other particle, so ケン is still on top, one step from the root of the CS tree.',
      ja: '二文目には、誰がアメリカに渡るのかが書かれていません。スタックでは「は」が最優先なので「ケン」が最上位に残り、CS木でも根のすぐ隣にあります。',
    },
  },
  {
    text: ZERO_PRONOUN_EXAMPLE,
    names: ['ナオミ', 'アメリカ'],
    says: {
      en: 'ナオミ is nearer to アメリカ in the text, but と puts her low on the stack: no relation. Point at any phrase or rule to see it in the text. Next, label a corpus and watch the model learn.',
      ja: '「ナオミ」は「アメリカ」により近い位置にありますが、助詞が「と」なので順位が低く、関係なしです。図の句や規則にポインターを合わせると本文の該当箇所が光ります。次はコーパスにラベルを付けて、モデルが学ぶ様子をご覧ください。',
    },
  },
];

/** The screen as a step of the tour shows it. */
export function tourState(step: number): AnalyzeState {
  const { text, names } = STEPS[step];
  const mentions = examples.find(({ reading }) => reading.text === text)?.reading.mentions ?? [];
  const [from, to] = mentions.filter((mention) => names.includes(textOf(text, mention)));
  return { text, allTypes: false, step, pair: to && [from.id, to.id] };
}

/** The paper's two examples in four steps. */
export function Tour({
  step: asked,
  onChange,
}: {
  step: number;
  onChange: (state: Partial<AnalyzeState>) => void;
}) {
  const t = useMessages(messages);
  const step = asked in STEPS ? asked : 0;
  const isLast = step === STEPS.length - 1;
  return (
    <section aria-label={t.tour} className={styles.tour}>
      <p aria-live="polite">
        <strong>
          {step + 1} / {STEPS.length}
        </strong>{' '}
        {useMessages(STEPS[step].says)}
      </p>
      <Row>
        <Button tone="quiet" onClick={() => onChange({ step: undefined })}>
          {isLast ? t.close : t.skip}
        </Button>
        <Button disabled={step === 0} onClick={() => onChange(tourState(step - 1))}>
          {t.back}
        </Button>
        {isLast ? (
          <SampleButton />
        ) : (
          <Button tone="primary" onClick={() => onChange(tourState(step + 1))}>
            {t.next}
          </Button>
        )}
      </Row>
    </section>
  );
}
