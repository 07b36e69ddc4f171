import type { Mention } from '../../corpus/document.ts';
import { NAME_TYPES } from '../../corpus/entity-types.ts';
import { textOf } from '../../corpus/span.ts';
import type { RelationWord } from '../../relations/explanation.ts';
import { useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { Badge } from '../kit/feedback.tsx';
import { Name } from '../text/name.tsx';
import styles from './inspector.module.css';

/** A probability or a BACT margin. */
export const formatScore = (score: number): string => score.toFixed(2).replace('-', '−');

interface TupleProps {
  text: string;
  pair: { antecedent: Mention; following: Mention };
  word?: RelationWord;
}

/** The person comes first, whatever the order in the text. */
export const endsOf = ({ antecedent, following }: TupleProps['pair']): Mention[] =>
  [antecedent, following].sort((a, b) => NAME_TYPES.indexOf(a.type) - NAME_TYPES.indexOf(b.type));

/** The paper's [NE₁, NE₂, label]. */
export function Tuple({ text, pair, word }: TupleProps) {
  const t = useMessages(terms);
  const [first, second] = endsOf(pair);
  return (
    <span className={styles.tuple}>
      <Name type={first.type}>{textOf(text, first)}</Name>{' '}
      <Name type={second.type}>{textOf(text, second)}</Name>{' '}
      {word && (
        <span className={styles.word}>
          <span lang="ja">{word.lemma}</span>{' '}
          {word.modality && (
            <Badge tone={word.modality === 'negated' ? 'danger' : undefined}>
              {t.modality[word.modality]}
            </Badge>
          )}
        </span>
      )}
    </span>
  );
}
