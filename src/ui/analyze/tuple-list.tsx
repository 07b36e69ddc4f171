import { useState } from 'react';
import { pairKey } from '../../corpus/labels.ts';
import type { Pair, ScoredPair } from '../../relations/explanation.ts';
import { useMessages } from '../i18n/messages.ts';
import { formatScore, Tuple } from '../inspector/tuple.tsx';
import { Button } from '../kit/button.tsx';
import { useTextLink } from '../text/spotlight.ts';
import styles from './analyze.module.css';
import { messages } from './messages.ts';

const PAGE = 50;

interface TupleListProps {
  text: string;
  tuples: readonly ScoredPair[];
  chosen?: Pair;
  onChoose: (pair: Pair) => void;
}

const keyOf = ({ antecedent, following }: Pair) => pairKey(antecedent.entity, following.entity);

export function TupleList({ text, tuples, chosen, onChoose }: TupleListProps) {
  const t = useMessages(messages);
  const [limit, setLimit] = useState(PAGE);
  return (
    <>
      <ul className={styles.tuples}>
        {tuples.slice(0, limit).map((tuple) => (
          <TupleRow
            key={keyOf(tuple)}
            text={text}
            tuple={tuple}
            isChosen={chosen !== undefined && keyOf(chosen) === keyOf(tuple)}
            onChoose={onChoose}
          />
        ))}
      </ul>
      {tuples.length > limit && (
        <Button tone="quiet" onClick={() => setLimit(limit + PAGE)}>
          {t.more(tuples.length - limit)}
        </Button>
      )}
    </>
  );
}

interface TupleRowProps extends Pick<TupleListProps, 'text' | 'onChoose'> {
  tuple: ScoredPair;
  isChosen: boolean;
}

function TupleRow({ text, tuple, isChosen, onChoose }: TupleRowProps) {
  const { antecedent, following, related, score } = tuple;
  const word = related ? tuple.word : undefined;
  const link = useTextLink(text, word ? [antecedent, following, word] : [antecedent, following]);
  return (
    <li>
      <button type="button" aria-pressed={isChosen} onClick={() => onChoose(tuple)} {...link}>
        <Tuple text={text} pair={tuple} word={word} />{' '}
        <span className={styles.score}>
          <span className={styles.bar} style={{ backgroundSize: `${Math.max(0, score) * 100}%` }} />
          {formatScore(score)}
        </span>
      </button>
    </li>
  );
}
