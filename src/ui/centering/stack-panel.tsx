import { ZoomIn, ZoomOut } from 'lucide-react';
import { useMemo, useState } from 'react';
import { PAPER_RULES, type CenteringRules } from '../../centering/rules.ts';
import { centeringOf } from '../../centering/stack.ts';
import { isAntecedent, pointOf } from '../../centering/zeros.ts';
import { textOf } from '../../corpus/span.ts';
import { ExportableFigure } from '../export/exportable.tsx';
import { CsFigure } from '../figures/cs-figure.tsx';
import { StackFigure } from '../figures/stack-figure.tsx';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Order } from '../inspector/order.tsx';
import { Button, IconButton } from '../kit/button.tsx';
import { Badge } from '../kit/feedback.tsx';
import { Checkbox } from '../kit/fields.tsx';
import { Column, Panel } from '../kit/layout.tsx';
import { useAddress } from '../kit/use-address.ts';
import styles from './centering.module.css';
import type { Place } from './place.ts';
import { useVariant } from './use-variant.ts';

const messages = defineMessages({
  en: {
    title: 'Stack',
    paper: 'The paper’s rules',
    variant: 'Your variant',
    compare: 'Compare with other rules',
    edit: 'Change the variant',
    order: 'Sorted order',
    cs: 'CS tree at this phrase',
    unfold: 'Unfold',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    zero: (words: string) => `Zero pronoun, marked as ${words}:`,
    hit: 'on top',
    miss: 'not on top',
  },
  ja: {
    title: 'スタック',
    paper: '論文の規則',
    variant: '変更した規則',
    compare: '別の規則と比べる',
    edit: '規則を変更する',
    order: '優先順位',
    cs: 'この文節でのCS木',
    unfold: '展開',
    zoomIn: '拡大',
    zoomOut: '縮小',
    zero: (words) => `ゼロ代名詞の先行詞「${words}」：`,
    hit: '最上位',
    miss: '最上位ではない',
  },
});

const ZOOMS = [0.75, 1, 1.25, 1.5, 2];
const FOLDED = { lines: 2, depth: 3 };
const UNFOLDED = { lines: 25, depth: 25 };
/** One more than the order shows, so that it can tell that more follow. */
const RANKED = 5;

/** The stack after the current phrase, under the paper's rules and the variant, and the CS tree at it. */
export function StackPanel(place: Place) {
  const t = useMessages(messages);
  const { analysis, centering, at } = place;
  const [, change] = useAddress();
  const { rules, differs } = useVariant();
  const variant = useMemo(() => differs && centeringOf(analysis, rules), [analysis, rules, differs]);
  const [isUnfolded, setIsUnfolded] = useState(false);
  const [zoom, setZoom] = useState(ZOOMS.indexOf(1));
  const { lines, depth } = isUnfolded ? UNFOLDED : FOLDED;

  const actions = (
    <>
      <Checkbox checked={isUnfolded} onChange={setIsUnfolded}>
        {t.unfold}
      </Checkbox>
      <IconButton label={t.zoomOut} disabled={zoom === 0} onClick={() => setZoom(zoom - 1)}>
        <ZoomOut />
      </IconButton>
      <IconButton label={t.zoomIn} disabled={zoom === ZOOMS.length - 1} onClick={() => setZoom(zoom + 1)}>
        <ZoomIn />
      </IconButton>
      <Button onClick={() => change({ view: 'variants' })}>{differs ? t.edit : t.compare}</Button>
    </>
  );
  return (
    <Panel title={t.title} actions={actions}>
      <Column style={{ zoom: ZOOMS[zoom] }}>
        <div className={styles.sideBySide}>
          <StackUnder title={t.paper} rules={PAPER_RULES} lines={lines} {...place} />
          {variant && (
            <StackUnder title={t.variant} rules={rules} lines={lines} {...place} centering={variant} />
          )}
        </div>
        <ExportableFigure title={t.cs}>
          <CsFigure
            text={analysis.text}
            stack={centering.stackAt(at)}
            root={centering.steps[at].center ?? analysis.phrases[at]}
            depth={depth}
          />
        </ExportableFigure>
      </Column>
    </Panel>
  );
}

function StackUnder({
  title,
  rules,
  lines,
  doc,
  analysis,
  centering,
  at,
}: Place & { title: string; rules: CenteringRules; lines: number }) {
  const t = useMessages(messages);
  const { text } = analysis;
  const zeros =
    doc.zeros?.filter((zero) => pointOf(analysis, zero) === at && zero.antecedents.length > 0) ?? [];
  return (
    <ExportableFigure title={title}>
      <StackFigure
        animated
        text={text}
        stack={centering.stackAt(at + 1)}
        markers={rules.order}
        focus={centering.steps[at].center}
        lines={lines}
        ranked={!rules.improved}
      />
      <div className={styles.underStack}>
        <Order label={t.order} text={text} ranking={centering.rankingAt(at + 1, RANKED)} />
        {zeros.map((zero) => {
          const isHit = isAntecedent(analysis, zero, centering.rankingAt(at, 1).at(0));
          return (
            <p key={`${zero.start} ${zero.case}`}>
              {t.zero(textOf(text, zero.antecedents[zero.antecedents.length - 1]))}{' '}
              <Badge tone={isHit ? 'accent' : 'danger'}>{isHit ? t.hit : t.miss}</Badge>
            </p>
          );
        })}
      </div>
    </ExportableFigure>
  );
}
