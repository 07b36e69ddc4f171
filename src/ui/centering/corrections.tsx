import { isAntecedent, pointOf } from '../../centering/zeros.ts';
import type { PhraseCorrection, Zero } from '../../corpus/document.ts';
import type { Edit } from '../../corpus/edit.ts';
import { textOf, type Span } from '../../corpus/span.ts';
import { editDocument } from '../editing/history.ts';
import { shortened } from '../figures/label.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { Field, Select } from '../kit/fields.tsx';
import { Panel, Row } from '../kit/layout.tsx';
import styles from './centering.module.css';
import type { Place } from './place.ts';
import { markerNamed } from './use-variant.ts';

const messages = defineMessages({
  en: {
    title: 'Correct this phrase',
    marker: 'Marker',
    automatic: 'As analysed',
    none: 'Not stacked',
    head: 'Modifies',
    root: 'Nothing',
    zero: 'Unsaid subject',
    noZero: 'None marked',
  },
  ja: {
    title: 'この文節を修正',
    marker: '助詞',
    automatic: '解析結果のまま',
    none: '積まない',
    head: '係り先',
    root: 'なし',
    zero: '省略された主語',
    noZero: '指定なし',
  },
});

const LABELS = {
  phrase: { en: 'Correct a phrase', ja: '文節の修正' },
  zero: { en: 'Mark a zero pronoun', ja: 'ゼロ代名詞の指定' },
};

/** The lists offer this many phrases. */
const CHOICES = 200;

/** A linguist's say on the current phrase: its marker, its head, and the antecedent of its zero subject. */
export function Corrections({ doc, analysis, centering, at }: Place) {
  const t = useMessages(messages);
  const { marker: markerNames } = useMessages(terms);
  const { text, phrases } = analysis;
  const phrase = phrases[at];
  const words = (span: Span) => shortened(textOf(text, span));
  const edit = (label: keyof typeof LABELS, change: Edit) =>
    editDocument(LABELS[label], doc.id, [change], { mentions: analysis.mentions });

  const correction = doc.corrections?.find(({ start }) => start === phrase.start);
  const correct = (change: Partial<PhraseCorrection>) =>
    edit('phrase', { kind: 'correct-phrase', correction: { ...correction, start: phrase.start, ...change } });
  const heads = phrases.slice(at + 1, at + CHOICES).filter(({ sentence }) => sentence === phrase.sentence);
  const analysedHead =
    correction?.headStart === undefined ? ` (${phrase.head < 0 ? t.root : words(phrases[phrase.head])})` : '';

  const zero: Zero = doc.zeros?.find(
    (marked) => marked.case === 'ga' && pointOf(analysis, marked) === at,
  ) ?? { start: phrase.start, end: phrase.end, case: 'ga', antecedents: [] };
  const earlier = centering.steps
    .slice(Math.max(0, at - CHOICES), at)
    .flatMap(({ center }) => center ?? [])
    .reverse();
  const antecedent = earlier.find((center) => isAntecedent(analysis, zero, center));
  function resolve(value: string) {
    const antecedents = earlier
      .filter((center) => String(center.phrase) === value)
      .map(({ start, end }) => ({ start, end }));
    edit('zero', { kind: 'resolve-zero', zero: { ...zero, antecedents } });
  }

  return (
    <Panel title={t.title} actions={<span lang="ja">{words(phrase)}</span>}>
      <Row className={styles.controls}>
        <Select
          label={t.marker}
          options={{ automatic: t.automatic, ...markerNames, none: t.none }}
          value={correction?.marker ?? 'automatic'}
          onChange={(value) => correct({ marker: value === 'none' ? value : markerNamed(value) })}
        />
        <Field label={t.head}>
          <select
            value={correction?.headStart ?? ''}
            onChange={({ target }) => correct({ headStart: target.value ? Number(target.value) : undefined })}
          >
            <option value="">{t.automatic + analysedHead}</option>
            {heads.map((head) => (
              <option key={head.start} value={head.start} lang="ja">
                {words(head)}
              </option>
            ))}
            <option value={-1}>{t.root}</option>
          </select>
        </Field>
        <Field label={t.zero}>
          <select value={antecedent?.phrase ?? ''} onChange={({ target }) => resolve(target.value)}>
            <option value="">{t.noZero}</option>
            {earlier.map((center) => (
              <option key={center.phrase} value={center.phrase} lang="ja">
                {words(center) + center.particle}
              </option>
            ))}
          </select>
        </Field>
      </Row>
    </Panel>
  );
}
