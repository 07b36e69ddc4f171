import { useCallback, useRef, useState } from 'react';
import type { Mention } from '../../corpus/document.ts';
import { sameSpan } from '../../corpus/span.ts';
import { updateEstimates } from '../../corpus/worksheet.ts';
import type { StoredCorpus, StoredDocument } from '../../storage/database.ts';
import type { ScoredReading } from '../../worker/annotation.ts';
import { whenSaved } from '../editing/drafts.ts';
import { callEngine } from '../engine/client.ts';
import { useTask } from '../engine/use-task.ts';

export interface ReadingState {
  /** After a correction, the one from before it stands in until the new one comes. */
  reading?: ScoredReading;
  /** Whether it has the document's names and sentences as they are now. */
  fresh: boolean;
  /** Whether its scores have yet to take in the latest judgement. */
  learning: boolean;
  error?: unknown;
  retry: () => void;
}

type Maybe<Value> = Value | null | undefined;

interface Entry {
  reading: ScoredReading;
  settings: string;
  /** What the model had been taught when it gave the scores. */
  lesson: string;
}

const MOST_KEPT = 3;
/** A run of judgements is scored once, when it pauses. A long text costs more, so it waits for a longer pause. */
const quietMs = ({ text }: StoredDocument) => Math.min(100 + text.length / 250, 300);

/** The engine's reading of the open document, kept up with its edits, and that of the next fetched ahead. */
export function useReading(
  corpus: StoredCorpus,
  doc: Maybe<StoredDocument>,
  next: Maybe<StoredDocument>,
): ReadingState {
  const [kept, setKept] = useState<ReadonlyMap<number, Entry>>(new Map());
  const running = useRef<Promise<unknown>>(undefined);
  const { typePairs, dictionary, threshold, blind } = corpus.settings;
  const settings = JSON.stringify([typePairs, dictionary, threshold, corpus.model]);
  const catchingUp = useTask(
    useCallback(() => callEngine(({ suggestions }) => suggestions.caughtUp(corpus.id)), [corpus.id]),
  ).pending;
  const lessonOf = ({ revision }: StoredDocument) => `${revision} ${catchingUp}`;

  const unread = [doc, next].find((subject) => {
    const entry = subject && kept.get(subject.id);
    return subject && !(entry?.settings === settings && fits(entry.reading, subject));
  });
  const open = doc ? kept.get(doc.id) : undefined;
  const learning = Boolean(doc && open && !blind && open.lesson !== lessonOf(doc));
  const subject = unread ?? (learning ? doc : undefined);
  const lesson = subject && lessonOf(subject);
  const earlier = unread ? undefined : open?.reading;

  const read = useCallback(
    async (signal: AbortSignal) => {
      if (!subject || !lesson) return;
      if (earlier) await new Promise((resolve) => setTimeout(resolve, quietMs(subject)));
      // One request at a time, or quick judging in a long text would pile them up in the engine.
      await Promise.allSettled([running.current, whenSaved()]);
      signal.throwIfAborted();
      const request = earlier
        ? rescore(subject, earlier)
        : callEngine(({ annotation }) => annotation.read(subject.id));
      running.current = request;
      const entry = { reading: await request, settings, lesson };
      if (!earlier || !signal.aborted) setKept((entries) => withEntry(entries, subject.id, entry));
    },
    [subject, earlier, settings, lesson],
  );
  const { error, retry } = useTask(read);

  const fresh = Boolean(doc) && unread !== doc;
  return { reading: open?.reading, fresh, learning, error: subject === doc ? error : undefined, retry };
}

async function rescore({ id, judgements }: StoredDocument, reading: ScoredReading): Promise<ScoredReading> {
  const later = await callEngine(({ annotation }) => annotation.estimate(id));
  return { ...reading, estimates: updateEstimates(reading.mentions, reading.estimates, later, judgements) };
}

function withEntry(entries: ReadonlyMap<number, Entry>, id: number, entry: Entry): Map<number, Entry> {
  return new Map([...entries].filter(([other]) => other !== id).slice(1 - MOST_KEPT)).set(id, entry);
}

function fits(reading: ScoredReading, { mentions, sentences }: StoredDocument): boolean {
  const sameMention = (a: Mention, b: Mention) =>
    sameSpan(a, b) && a.id === b.id && a.type === b.type && a.entity === b.entity;
  return agree(mentions, reading.mentions, sameMention) && agree(sentences, reading.sentences, sameSpan);
}

function agree<Item>(given: Item[] | undefined, read: Item[], same: (a: Item, b: Item) => boolean): boolean {
  return !given || (given.length === read.length && given.every((item, index) => same(item, read[index])));
}
