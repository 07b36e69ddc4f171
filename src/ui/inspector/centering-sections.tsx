import { textOf } from '../../corpus/span.ts';
import type { Explanation } from '../../relations/explanation.ts';
import { CsFigure } from '../figures/cs-figure.tsx';
import { StackFigure } from '../figures/stack-figure.tsx';
import { useMessages } from '../i18n/messages.ts';
import { Badge } from '../kit/feedback.tsx';
import { messages } from './messages.ts';
import { Order } from './order.tsx';
import { Section } from './parts.tsx';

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
      <Section exportable title={t.stack} note={t.stackNote(textOf(text, following))}>
        <StackFigure text={text} stack={stack} focus={holder} focusType={antecedent.type} />
      </Section>
      <Section title={t.ct} note={t.ctNote}>
        <p>
          <Badge tone={ct ? 'accent' : undefined}>{t.ctVerdict(ct)}</Badge> {ct ? t.ctTrue(name) : whyNot}
        </p>
        <Order label={t.order} text={text} ranking={ranking} />
        {improvedRanking.length > 0 && (
          <Order label={t.improvedOrder} text={text} ranking={improvedRanking} />
        )}
      </Section>
      <Section exportable title={t.cs}>
        <CsFigure text={text} stack={stack} root={following} antecedent={antecedent} path={csPath} />
      </Section>
    </>
  );
}
