import { ArrowLeftRight } from 'lucide-react';
import { Fragment } from 'react';
import { PAPER_RULES } from '../../centering/rules.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { Button, IconButton } from '../kit/button.tsx';
import { Checkbox, Select } from '../kit/fields.tsx';
import { Panel, Row } from '../kit/layout.tsx';
import styles from './centering.module.css';
import { useVariant } from './use-variant.ts';

const messages = defineMessages({
  en: {
    title: 'Your variant',
    reset: 'Back to the paper’s rules',
    order: 'Marker order, highest first',
    swap: (a: string, b: string) => `Swap ${a} and ${b}`,
    countsAs: (particle: string) => `${particle} counts as`,
    lookBack: 'Look back',
    all: 'The whole text',
    sentences: (count: number) =>
      count === 0 ? 'This sentence only' : `${count} sentence${count > 1 ? 's' : ''}`,
    improved: 'Sort by the improved order',
  },
  ja: {
    title: '変更した規則',
    reset: '論文の規則に戻す',
    order: '助詞の優先順（左ほど高い）',
    swap: (a, b) => `「${a}」と「${b}」を入れ替える`,
    countsAs: (particle) => `「${particle}」の扱い`,
    lookBack: 'さかのぼる範囲',
    all: '文章全体',
    sentences: (count) => (count === 0 ? '同じ文のみ' : `${count}文前まで`),
    improved: '改良版の順位で並べる',
  },
});

const PARTICLES = [
  ['mo', 'も'],
  ['niwa', 'には'],
  ['dewa', 'では'],
] as const;
const LOOK_BACKS = [0, 1, 2, 3, 5, 10];

export function RulesEditor() {
  const t = useMessages(messages);
  const { marker: names } = useMessages(terms);
  const { rules, differs, setRules } = useVariant();
  const { order } = rules;
  const swapBefore = (index: number) =>
    setRules({ ...rules, order: order.with(index - 1, order[index]).with(index, order[index - 1]) });
  const lookBacks: Record<string, string> = {
    ...Object.fromEntries(LOOK_BACKS.map((count) => [count, t.sentences(count)])),
    all: t.all,
  };

  const reset = (
    <Button tone="quiet" disabled={!differs} onClick={() => setRules(PAPER_RULES)}>
      {t.reset}
    </Button>
  );
  return (
    <Panel title={t.title} actions={reset}>
      <Row className={styles.controls}>
        <fieldset className={styles.markerOrder}>
          <legend>{t.order}</legend>
          {order.map((marker, index) => (
            <Fragment key={index}>
              {index > 0 && (
                <IconButton
                  label={t.swap(names[order[index - 1]], names[marker])}
                  onClick={() => swapBefore(index)}
                >
                  <ArrowLeftRight />
                </IconButton>
              )}
              <strong>{names[marker]}</strong>
            </Fragment>
          ))}
        </fieldset>
        {PARTICLES.map(([rule, particle]) => (
          <Select
            key={rule}
            label={t.countsAs(particle)}
            options={names}
            value={rules[rule]}
            onChange={(marker) => setRules({ ...rules, [rule]: marker })}
          />
        ))}
        <Select
          label={t.lookBack}
          options={lookBacks}
          value={String(rules.lookBack ?? 'all')}
          onChange={(value) => setRules({ ...rules, lookBack: value === 'all' ? undefined : Number(value) })}
        />
        <Checkbox
          checked={Boolean(rules.improved)}
          onChange={(improved) => setRules({ ...rules, improved: improved || undefined })}
        >
          {t.improved}
        </Checkbox>
      </Row>
    </Panel>
  );
}
