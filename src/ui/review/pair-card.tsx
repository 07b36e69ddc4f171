import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Link } from 'react-router';
import type { Verdict } from '../../corpus/document.ts';
import type { QueueName } from '../../corpus/queue.ts';
import type { StoredCorpus } from '../../storage/database.ts';
import { KeyedButton } from '../annotate/keyed-button.tsx';
import { addressOf } from '../annotate/use-place.ts';
import { useAnnotator } from '../editing/annotator.ts';
import { useDocument } from '../editing/drafts.ts';
import { useKeys } from '../editing/use-keys.ts';
import { VERDICT_KEYS } from '../editing/verdicts.ts';
import { defineMessages, useMessages } from '../i18n/messages.ts';
import { terms } from '../i18n/terms.ts';
import { ExplanationView } from '../inspector/explanation-view.tsx';
import { IconButton } from '../kit/button.tsx';
import { Notice, Problem, Progress } from '../kit/feedback.tsx';
import { Row } from '../kit/layout.tsx';
import { answer, questionOf } from './answering.ts';
import { Opinions } from './opinions.tsx';
import type { Place } from './place.ts';
import styles from './review.module.css';
import { AHEAD } from './trail.ts';
import { useInspection } from './use-inspection.ts';
import type { QueueState } from './use-queue.ts';
import { WholeText } from './whole-text.tsx';

const messages = defineMessages({
  en: {
    previous: 'Previous pair (K)',
    next: 'Next pair (J)',
    open: 'Open this document at the pair',
    whole: 'Whole text',
    untitled: 'Untitled',
    reading: 'Reading the document',
    gone: 'This pair is no longer in the corpus. Go on to the next.',
  },
  ja: {
    previous: '前のペア（K）',
    next: '次のペア（J）',
    open: 'この文書をこのペアの位置で開く',
    whole: '全文',
    untitled: '無題',
    reading: '文書を解析中',
    gone: 'このペアはもうコーパスにありません。次のペアに進んでください。',
  },
});

interface PairCardProps {
  corpus: StoredCorpus;
  name: QueueName;
  queue: QueueState;
  place: Place;
}

/** One pair and the keys that answer it. They rest until the pair is on screen. */
export function PairCard({ corpus, name, queue, place }: PairCardProps) {
  const t = useMessages(messages);
  const verdictNames = useMessages(terms).verdict;
  const annotator = useAnnotator((state) => state.name);
  const ahead = queue.items.slice(queue.next, queue.next + AHEAD);
  const { inspection, error, retry } = useInspection([place, ...ahead]);
  const stored = useDocument(place.documentId);
  useDocument(ahead.at(0)?.documentId);

  const doc = stored && stored.corpusId !== corpus.id ? null : stored;
  const question =
    doc && inspection && questionOf({ corpus, queue: name, place, annotator }, doc, inspection);
  const isGone = doc === null || inspection === null || (doc && inspection && !question);

  const [showsText, setShowsText] = useState(false);
  const toggleText = () => setShowsText(!showsText);
  useKeys({ i: toggleText });

  // Someone who has scrolled down to the rules must see the next pair's text before they answer.
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const card = bar.current?.parentElement;
    if (card && card.getBoundingClientRect().top < 0) card.scrollIntoView();
  }, [place]);

  function give(verdict: Verdict) {
    if (!question) return;
    answer(question, verdict);
    queue.forward();
  }
  useKeys(Object.fromEntries(VERDICT_KEYS.map(([verdict, key]) => [key.toLowerCase(), () => give(verdict)])));

  function body() {
    if (isGone) return <Notice>{t.gone}</Notice>;
    if (error) return <Problem error={error} onRetry={retry} />;
    if (!question) return <Progress label={t.reading} />;
    const heldOut = name === 'disputed' ? queue.items[queue.index]?.score : undefined;
    return (
      <>
        <Opinions question={question} text={doc.text} heldOut={heldOut} />
        {showsText && <WholeText label={t.whole} text={doc.text} question={question} />}
        <ExplanationView {...inspection} blind={corpus.settings.blind} />
      </>
    );
  }

  return (
    <>
      <Row ref={bar} className={styles.bar}>
        {VERDICT_KEYS.map(([verdict, key]) => (
          <KeyedButton
            key={key}
            shortcut={key}
            aria-pressed={Boolean(question && question.standing.verdict === verdict)}
            aria-disabled={!question}
            onClick={() => give(verdict)}
          >
            {verdictNames[verdict]}
          </KeyedButton>
        ))}
        <KeyedButton tone="quiet" shortcut="I" aria-pressed={showsText} onClick={toggleText}>
          {t.whole}
        </KeyedButton>
        <div className={styles.source}>
          {doc && (
            <Link to={addressOf(corpus.id, doc.id, place)} lang="ja" title={t.open}>
              {doc.title || t.untitled}
            </Link>
          )}
          <IconButton label={t.previous} disabled={!queue.back} onClick={queue.back}>
            <ChevronLeft />
          </IconButton>
          <IconButton label={t.next} onClick={queue.forward}>
            <ChevronRight />
          </IconButton>
        </div>
      </Row>
      <span role="status" className={styles.unseen} lang="ja">
        {question && `${question.pair.first.name}、${question.pair.second.name}`}
      </span>
      {body()}
    </>
  );
}
