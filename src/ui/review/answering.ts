import { opinionsIn, type Opinion } from '../../corpus/agreement.ts';
import type { CorpusDocument, Mention, Verdict } from '../../corpus/document.ts';
import { applyEdits } from '../../corpus/edit.ts';
import { ADJUDICATED } from '../../corpus/labels.ts';
import { isRuling, type QueueName } from '../../corpus/queue.ts';
import { judgementOn, standingsOf, type Standing } from '../../corpus/standing.ts';
import { estimatesFor, worksheetOf, type EntityPair } from '../../corpus/worksheet.ts';
import type { StoredCorpus } from '../../storage/database.ts';
import type { Inspection } from '../../worker/inspection.ts';
import { signature } from '../editing/annotator.ts';
import { reviseDocuments } from '../editing/history.ts';
import { labelOn, wordingOfVerdict } from '../editing/verdicts.ts';
import { queueAddress, type Place } from './place.ts';

/** Where a pair is asked about, and who is answering. */
interface Sitting {
  corpus: StoredCorpus;
  queue: QueueName;
  place: Place;
  annotator: string;
}

export interface Question extends Sitting {
  pair: EntityPair;
  mentions: readonly Mention[];
  /** Those that the user may see. */
  opinions: Opinion[];
  /** Whether the answer goes into the adjudicated set. */
  settles: boolean;
  /** Of the user or, if it settles, of the adjudicated set. */
  standing: Standing;
  blind: boolean;
}

/** Undefined if the two mentions no longer make a pair. */
export function questionOf(
  sitting: Sitting,
  doc: CorpusDocument,
  inspection: Inspection,
): Question | undefined {
  const { corpus, queue, place, annotator } = sitting;
  const mentions = doc.mentions ?? inspection.reading.mentions;
  const { score, related, word } = inspection.explanation;
  const modelled = estimatesFor(doc, [{ from: place.from, to: place.to, score, related, word }]);
  const sheet = worksheetOf(
    doc.text,
    mentions,
    corpus.settings.typePairs,
    corpus.settings.blind ? [] : modelled,
  );
  const pair = sheet.pairOf(place);
  if (!pair) return undefined;

  // Settling takes seeing what each annotator said, in a blind corpus too.
  const blind = corpus.settings.blind && queue !== 'disagreements';
  const opinions = opinionsIn(doc)(pair).filter((opinion) => !blind || opinion.annotator === annotator);
  const settles = isRuling(queue, opinions, annotator);
  const standing = standingsOf(doc, sheet, settles ? ADJUDICATED : annotator, blind).on(pair);
  return { ...sitting, pair, mentions, opinions, settles, standing, blind };
}

export function answer(question: Question, verdict: Verdict): void {
  const { corpus, queue, place, pair, mentions, standing, settles, blind } = question;
  const by = { ...signature(blind), ...(settles && { annotator: ADJUDICATED }) };
  const before = standing.judgement;
  const stands = before?.verdict === verdict;
  const after = {
    ...judgementOn(pair, standing, verdict, by, stands ? before : place),
    ...(queue === 'disputed' && !settles && { confirmed: true as const }),
  };
  if (stands && before.confirmed === after.confirmed) return;

  const change = (doc: CorpusDocument) =>
    applyEdits(doc, [stands ? { kind: 'amend', before, after } : { kind: 'judge', judgement: after }]);
  const label = labelOn(pair, wordingOfVerdict(verdict));
  const revision = { documentId: place.documentId, basis: { mentions }, change };
  void reviseDocuments(label, [revision], queueAddress(corpus.id, queue, place));
}
