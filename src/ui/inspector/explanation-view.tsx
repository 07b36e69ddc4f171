import { textOf } from '../../corpus/span.ts';
import type { Reading } from '../../language/analysis.ts';
import type { Explanation } from '../../relations/explanation.ts';
import { useMessages } from '../i18n/messages.ts';
import { Badge } from '../kit/feedback.tsx';
import { Row } from '../kit/layout.tsx';
import { PairExcerpt } from '../text/pair-excerpt.tsx';
import { CenteringSections } from './centering-sections.tsx';
import { DependencyPathFigure } from './dependency-path-figure.tsx';
import styles from './inspector.module.css';
import { LinkedPhrase, Section } from './parts.tsx';
import { messages } from './messages.ts';
import { RuleList } from './rule-list.tsx';
import { formatScore, Tuple } from './tuple.tsx';

interface ExplanationViewProps {
  reading: Reading;
  explanation: Explanation;
  /** Leaves out the model's score, word and rules. */
  blind?: boolean;
}

/** The pair inspector, for an explanation that is at hand. */
export function ExplanationView({ reading, explanation, blind }: ExplanationViewProps) {
  const t = useMessages(messages);
  const { text, sentences, phrases } = reading;
  const { antecedent, following, related, score, word, anaphors, dependencyPath, rules } = explanation;
  const distance = following.sentence - antecedent.sentence;

  return (
    <div className={styles.inspector}>
      <div className={styles.summary}>
        <Row className={styles.verdict}>
          <Tuple text={text} pair={explanation} word={related && !blind ? word : undefined} />
          <Row>
            <Badge>{distance === 0 ? t.sameSentence : t.sentencesApart(distance)}</Badge>
            {!blind && (
              <Badge tone={related ? 'accent' : undefined}>
                {related ? t.related : t.unrelated} · {formatScore(score)}
              </Badge>
            )}
          </Row>
        </Row>
        <PairExcerpt {...{ text, sentences, phrases }} pair={[antecedent, following]} />
        {anaphors.length > 0 && (
          <Row>
            {anaphors.map((anaphor) => (
              <small key={anaphor.start}>
                <LinkedPhrase text={text} spans={[anaphor, anaphor.referent]}>
                  {textOf(text, anaphor)}
                </LinkedPhrase>
                {t.anaphor(textOf(text, anaphor.referent))}
              </small>
            ))}
          </Row>
        )}
      </div>
      <div className={styles.sections}>
        <CenteringSections text={text} explanation={explanation} />
        <Section
          exportable={Boolean(dependencyPath)}
          title={t.dependencies}
          note={dependencyPath ? t.dependencyNote : t.noDependencies}
        >
          {dependencyPath && (
            <DependencyPathFigure reading={reading} pair={explanation} path={dependencyPath} />
          )}
        </Section>
        {!blind && (
          <Section title={t.rules} note={rules.length === 0 ? t.noRules : undefined}>
            <RuleList text={text} rules={rules} />
          </Section>
        )}
      </div>
    </div>
  );
}
