import { useMemo, useState } from 'react';
import type { CorpusDocument, Link, Mention } from '../../corpus/document.ts';
import { applyEdits, type Edit } from '../../corpus/edit.ts';
import type { Localized } from '../../corpus/input-error.ts';
import { sameSpan, type Span } from '../../corpus/span.ts';
import { linkOf, standingsOf, type Standing, type Standings } from '../../corpus/standing.ts';
import { estimatesFor, worksheetOf, type EntityPair, type Worksheet } from '../../corpus/worksheet.ts';
import type { StoredCorpus, StoredDocument } from '../../storage/database.ts';
import type { ScoredReading } from '../../worker/annotation.ts';
import { useAnnotator } from '../editing/annotator.ts';
import { reviseDocuments } from '../editing/history.ts';
import { addressOf, usePlace } from './use-place.ts';

const NONE: readonly never[] = [];

/** The pair that the keys act on, at the two mentions that are lit. */
export interface Current {
  pair: EntityPair;
  standing: Standing;
  link: Link;
  /** The mentions of `pair.first` and `pair.second`. */
  ends: [Mention, Mention];
  /** False for the pair that a document opens on when its address names none. */
  chosen: boolean;
}

/** One document, laid out for labelling. */
export interface Desk {
  corpus: StoredCorpus;
  doc: StoredDocument;
  mentions: readonly Mention[];
  sentences: readonly Span[];
  sheet: Worksheet;
  standings: Standings;
  current?: Current;
  /** Characters that the user has picked in the text, and the mention that they are, if any. */
  selection?: Span;
  selected?: Mention;
  /** The mentions at which a pair is shown. */
  linkOn: (pair: EntityPair) => Link;
  goTo: (link: Link) => void;
  select: (span?: Span) => void;
  /** Takes the browser's own selection as the user drags it. */
  follow: (span: Span) => void;
  /** Undoing it leads back to the pair `at`. */
  edit: (label: Localized, edits: readonly Edit[], at?: Link) => void;
}

export function useDesk(corpus: StoredCorpus, doc: StoredDocument, reading?: ScoredReading): Desk {
  const { typePairs, blind } = corpus.settings;
  const annotator = useAnnotator(({ name }) => name);
  const [place, setPlace] = usePlace(corpus.id, doc.id);
  const [selection, setSelection] = useState<Span>();

  const { text, suggestions } = doc;
  const mentions = doc.mentions ?? reading?.mentions ?? NONE;
  const sentences = doc.sentences ?? reading?.sentences ?? NONE;
  const estimates = reading?.estimates ?? NONE;
  const sheet = useMemo(
    () => worksheetOf(text, mentions, typePairs, blind ? NONE : estimatesFor({ suggestions }, estimates)),
    [text, mentions, typePairs, blind, suggestions, estimates],
  );
  const standings = useMemo(() => standingsOf(doc, sheet, annotator, blind), [doc, sheet, annotator, blind]);
  const current = currentAt(sheet, standings, place);

  function select(span?: Span) {
    getSelection()?.removeAllRanges();
    setSelection(span && { start: span.start, end: span.end });
  }

  function edit(label: Localized, edits: readonly Edit[], at = current?.link) {
    if (!doc.mentions && !reading) return;
    const movesBoundary = edits.some(({ kind }) => kind.endsWith('-sentence'));
    const basis = { mentions, ...(movesBoundary && { sentences }) };
    const revision = {
      documentId: doc.id,
      basis,
      change: (fresh: CorpusDocument) => applyEdits(fresh, edits),
    };
    void reviseDocuments(label, [revision], addressOf(corpus.id, doc.id, at));
  }

  return {
    corpus,
    doc,
    mentions,
    sentences,
    sheet,
    standings,
    current,
    selection,
    select,
    follow: setSelection,
    edit,
    selected: selection && mentions.find((mention) => sameSpan(mention, selection)),
    linkOn: (pair) => (pair === current?.pair ? current.link : linkOf(pair, standings.on(pair))),
    goTo(link) {
      select();
      setPlace(link);
    },
  };
}

function currentAt(sheet: Worksheet, standings: Standings, place?: Link): Current | undefined {
  const placed = place && sheet.pairOf(place);
  const pair = placed ?? standings.listed.at(0) ?? sheet.ranked.at(0);
  if (!pair) return undefined;
  const standing = standings.on(pair);
  const link = place && placed ? place : linkOf(pair, standing);
  const [from, to] = [sheet.mentionById.get(link.from), sheet.mentionById.get(link.to)];
  if (!from || !to) return undefined;
  return {
    pair,
    standing,
    link,
    chosen: placed !== undefined,
    ends: from.entity === pair.first.id ? [from, to] : [to, from],
  };
}
