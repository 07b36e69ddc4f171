import type { Center } from '../../centering/center.ts';
import { textOf } from '../../corpus/span.ts';
import type { Explanation } from '../../relations/explanation.ts';
import { CsFigure } from '../figures/cs-figure.tsx';
import { shortened } from '../figures/label.ts';
import { StackFigure } from '../figures/stack-figure.tsx';
import { useMessages } from '../i18n/messages.ts';
import { Badge } from '../kit/feedback.tsx';
import styles from './inspector.module.css';
import { messages } from './messages.ts';
import { LinkedPhrase, Section } from './parts.tsx';

const SHOWN_RANKS = 4;

/** The paper's sections 2.2 to 2.4 for one pair: the stack, its order with CT, and CS. */
export function CenteringSections({ text, explanation }: { text: string; explanation: Explanation }) {
  const t = useMessages(messages);
  const { antecedent, following, stack, ranking, improvedRanking, ct, csPath } = explanation;
  const name = textOf(text, antecedent);
  const holder = csPath.at(-1);
  const rank = ranking.findIndex(({ phrase }) => phrase === holder?.phrase) + 1;
  const whyNot = rank > 0 ? t.ctBelow(name, rank) : t.ctAbsent(name);

  return (
    <>
      <Section title={t.stack} note={t.stackNote(textOf(text, following))}>
        <StackFigure text={text} stack={stack} focus={holder} focusType={antecedent.type} />
      </Section>
      <Section title={t.ct}>
        <p>
          <Badge tone={ct ? 'accent' : undefined}>{t.ctVerdict(ct)}</Badge> {ct ? t.ctTrue(name) : whyNot}
        </p>
        <Order label={t.order} text={text} ranking={ranking} />
        {improvedRanking.length > 0 && (
          <Order label={t.improvedOrder} text={text} ranking={improvedRanking} />
        )}
      </Section>
      <Section title={t.cs}>
        <CsFigure text={text} stack={stack} root={following} antecedent={antecedent} path={csPath} />
      </Section>
    </>
  );
}

function Order({ label, text, ranking }: { label: string; text: string; ranking: readonly Center[] }) {
  const t = useMessages(messages);
  return (
    <div className={styles.order}>
      <small>{label}</small>
      {ranking.length === 0 ? (
        <small>{t.emptyOrder}</small>
      ) : (
        <ol aria-label={label} data-more={ranking.length > SHOWN_RANKS || undefined}>
          {ranking.slice(0, SHOWN_RANKS).map((center) => (
            <li key={center.start}>
              <LinkedPhrase text={text} spans={[center]}>
                {shortened(textOf(text, center))}
              </LinkedPhrase>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
