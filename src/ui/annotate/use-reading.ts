import { useCallback, useState } from 'react';
import type { Mention } from '../../corpus/document.ts';
import { sameSpan } from '../../corpus/span.ts';
import type { StoredCorpus, StoredDocument } from '../../storage/database.ts';
import type { ScoredReading } from '../../worker/annotation.ts';
import { whenSaved } from '../editing/drafts.ts';
import { callEngine } from '../engine/client.ts';
import { useTask } from '../engine/use-task.ts';

export interface ReadingState {
  /** After a correction, the one from before it stands in until the new one comes. */
  reading?: ScoredReading;
  fresh: boolean;
  error?: unknown;
  retry: () => void;
}

type Maybe<Value> = Value | null | undefined;
type Kept = ReadonlyMap<number, { settings: string; reading: ScoredReading }>;

const MOST_KEPT = 3;

/**
 * The engine's reading of the open document, with that of the next fetched ahead. A reading is kept until
 * its names or sentences change: a model that is learning must not move suggestions under the user's hand.
 */
export function useReading(
  corpus: StoredCorpus,
  doc: Maybe<StoredDocument>,
  next: Maybe<StoredDocument>,
): ReadingState {
  const [kept, setKept] = useState<Kept>(new Map());
  const { typePairs, dictionary, threshold } = corpus.settings;
  const settings = JSON.stringify([typePairs, dictionary, threshold, corpus.model]);

  function isFresh(subject: StoredDocument): boolean {
    const entry = kept.get(subject.id);
    return entry?.settings === settings && fits(entry.reading, subject);
  }
  const wanted = [doc, next].find((subject) => subject && !isFresh(subject));
  const { id, mentions, sentences } = wanted ?? {};

  const read = useCallback(
    async (signal: AbortSignal) => {
      if (id === undefined) return;
      await whenSaved();
      signal.throwIfAborted();
      const reading = await callEngine(({ annotation }) => annotation.read(id));
      const entry = { settings, reading };
      setKept(
        (earlier) =>
          new Map(
            [...[...earlier].filter(([other]) => other !== id), [id, entry] as const].slice(-MOST_KEPT),
          ),
      );
    },
    // oxlint-disable-next-line react/exhaustive-deps -- each correction calls for a new reading
    [id, settings, mentions, sentences],
  );
  const { error, retry } = useTask(read);

  return {
    reading: doc ? kept.get(doc.id)?.reading : undefined,
    fresh: Boolean(doc) && wanted !== doc,
    error: wanted === doc ? error : undefined,
    retry,
  };
}

function fits(reading: ScoredReading, { mentions, sentences }: StoredDocument): boolean {
  const sameMention = (a: Mention, b: Mention) =>
    sameSpan(a, b) && a.id === b.id && a.type === b.type && a.entity === b.entity;
  return agree(mentions, reading.mentions, sameMention) && agree(sentences, reading.sentences, sameSpan);
}

function agree<Item>(given: Item[] | undefined, read: Item[], same: (a: Item, b: Item) => boolean): boolean {
  return !given || (given.length === read.length && given.every((item, index) => same(item, read[index])));
}
