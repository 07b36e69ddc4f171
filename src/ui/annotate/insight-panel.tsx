import { memo, useState, type Ref } from 'react';
import { useKeys } from '../editing/use-keys.ts';
import { LiveCurve } from '../experiments/live-curve.tsx';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { Segmented } from '../kit/fields.tsx';
import { Scroller } from '../kit/layout.tsx';
import styles from './annotate.module.css';

const messages = defineMessages({
  en: { label: 'The model', curve: 'Live curve', why: 'Why this pair?' },
  ja: { label: 'モデル', curve: '精度の曲線', why: 'ペアの根拠' },
});

/** The live curve or the pair inspector. It outlasts each document, and the curve trains on when hidden. */
export const InsightPanel = memo(function InsightPanel({
  corpusId,
  inspectorRef,
}: {
  corpusId: number;
  inspectorRef: Ref<HTMLDivElement>;
}) {
  const t = useMessages(messages);
  const [shown, setShown] = useState<'curve' | 'why'>('curve');
  useKeys({ i: () => setShown(shown === 'why' ? 'curve' : 'why') });
  return (
    <section aria-label={t.label} className={styles.insight}>
      <Segmented label={t.label} options={{ curve: t.curve, why: t.why }} value={shown} onChange={setShown} />
      <Scroller label={t[shown]} className={styles.insightBody}>
        <div hidden={shown !== 'curve'}>
          <LiveCurve corpusId={corpusId} />
        </div>
        {shown === 'why' && <div ref={inspectorRef} />}
      </Scroller>
    </section>
  );
});
