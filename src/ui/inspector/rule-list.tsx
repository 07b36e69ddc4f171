import { useState } from 'react';
import type { FiredRule } from '../../relations/explanation.ts';
import { PatternFigure } from '../figures/pattern-figure.tsx';
import { useMessages } from '../i18n/messages.ts';
import { Button } from '../kit/button.tsx';
import { useTextLink } from '../text/spotlight.ts';
import styles from './inspector.module.css';
import { messages } from './messages.ts';
import { Weight } from './weight.tsx';

const STRONGEST = 5;

/** Each rule in words, with its weight. Pointing at one lights what it matched; opening it shows its tree. */
export function RuleList({ text, rules }: { text: string; rules: readonly FiredRule[] }) {
  const t = useMessages(messages);
  const [showsAll, setShowsAll] = useState(false);
  return (
    <div className={styles.rules}>
      {rules.slice(0, showsAll ? undefined : STRONGEST).map((rule) => (
        <Rule key={JSON.stringify(rule.pattern)} text={text} rule={rule} />
      ))}
      {rules.length > STRONGEST && (
        <Button tone="quiet" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t.strongestRules : t.allRules(rules.length)}
        </Button>
      )}
    </div>
  );
}

function Rule({ text, rule: { pattern, weight, wording, spans } }: { text: string; rule: FiredRule }) {
  const [isOpen, setIsOpen] = useState(false);
  const { onPointerEnter, onPointerLeave, onFocus, onBlur } = useTextLink(text, spans);
  return (
    <details onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary {...{ onPointerEnter, onPointerLeave, onFocus, onBlur }}>
        <Weight value={weight} />
        {useMessages(wording)}
      </summary>
      {isOpen && <PatternFigure pattern={pattern} />}
    </details>
  );
}
