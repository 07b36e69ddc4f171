import { adapt, lessonOf, type Lesson } from '../relations/adapt.ts';
import type { Detector } from '../relations/detector.ts';
import { database, type DocumentSummary, type StoredCorpus } from '../storage/database.ts';
import { listSummaries } from '../storage/summaries.ts';
import type { Library } from './library.ts';
import { createPacer } from './pacer.ts';

/** Edits to more documents than this, as after an import, wait for a full fit. */
const MOST_CORRECTED = 19;

/** The pause before a full fit, so that fitting takes a small share of the worker's time. */
const LEAST_PAUSE_MS = 5000;
const PAUSE_PER_FIT = 5;

type Revisions = ReadonlyMap<number, number>;

/**
 * Keeps a detector up with the labels of one corpus, at two speeds. A full fit to all of them runs now
 * and then in the background. What was judged since is learned on demand, as a quick correction to it.
 */
export class CorpusLearner {
  readonly #library: Library;
  readonly #corpus: StoredCorpus;
  readonly #base: Detector;
  readonly #stopped = new AbortController();
  readonly #lessons = new Map<number, { revision: number; lesson: Lesson }>();

  /** The last full fit, and the documents that it saw. */
  #fitted: { detector: Detector; revisions: Revisions };
  #fitting?: Promise<void>;
  #fitTimer?: ReturnType<typeof setTimeout>;
  #pause = LEAST_PAUSE_MS;
  /** Whether some labels are in neither the fit nor the correction. */
  #isBehind = false;

  /** The fit with its correction, and the corpus's count of changes at the time. */
  #corrected?: { detector: Detector; changes?: number; fit: Detector };
  #lastRequest: Promise<unknown> = Promise.resolve();

  constructor(library: Library, corpus: StoredCorpus, base: Detector) {
    this.#library = library;
    this.#corpus = corpus;
    this.#base = base;
    this.#fitted = { detector: base, revisions: new Map() };
  }

  /** Requests take turns, so the first of a burst learns all that is saved and the rest find nothing to do. */
  detector(): Promise<Detector> {
    const request = this.#lastRequest.then(() => this.#correct());
    this.#lastRequest = request.catch(() => {});
    return request;
  }

  /** Waits until `detector()` reflects every label, which after an import or a reload takes a full fit. */
  async caughtUp(): Promise<void> {
    await this.detector();
    while (this.#isBehind && !this.#stopped.signal.aborted) {
      await this.#fit();
      await this.detector();
    }
  }

  stop(): void {
    this.#stopped.abort();
    clearTimeout(this.#fitTimer);
  }

  async #correct(): Promise<Detector> {
    const changes = (await database.activity.get(this.#corpus.id))?.changes;
    const { detector: fit, revisions } = this.#fitted;
    if (this.#corrected?.fit === fit && this.#corrected.changes === changes) return this.#corrected.detector;

    const labelled = await this.#labelled();
    const edited = labelled.filter(({ id, revision }) => revisions.get(id) !== revision);
    const removed = revisions.size - labelled.filter(({ id }) => revisions.has(id)).length;
    this.#isBehind = edited.length > MOST_CORRECTED || removed > 0;
    if (edited.length > 0 || removed > 0) this.#scheduleFit(this.#isBehind ? 0 : this.#pause);

    const lessons = edited.length > MOST_CORRECTED ? [] : await this.#lessonsOf(edited);
    const detector = await adapt(fit, lessons, { quick: true, pace: createPacer() });
    this.#corrected = { detector, changes, fit };
    return detector;
  }

  #scheduleFit(delay: number): void {
    if (this.#stopped.signal.aborted || (this.#fitTimer !== undefined && delay > 0)) return;
    clearTimeout(this.#fitTimer);
    // A failure here leaves the last fit in use; `caughtUp` reports it to those who need the new one.
    this.#fitTimer = setTimeout(() => void this.#fit().catch(() => {}), delay);
  }

  #fit(): Promise<void> {
    clearTimeout(this.#fitTimer);
    this.#fitTimer = undefined;
    this.#fitting ??= this.#fitAll()
      .catch((error: unknown) => {
        if (!this.#stopped.signal.aborted) throw error;
      })
      .finally(() => (this.#fitting = undefined));
    return this.#fitting;
  }

  async #fitAll(): Promise<void> {
    const { signal } = this.#stopped;
    const labelled = await this.#labelled();
    const revisions = new Map(labelled.map(({ id, revision }) => [id, revision]));
    for (const id of this.#lessons.keys()) if (!revisions.has(id)) this.#lessons.delete(id);
    const lessons = await this.#lessonsOf(labelled, signal);
    const start = performance.now();
    this.#fitted = { detector: await adapt(this.#base, lessons, { pace: createPacer(signal) }), revisions };
    this.#pause = Math.max(LEAST_PAUSE_MS, PAUSE_PER_FIT * (performance.now() - start));
  }

  async #labelled(): Promise<DocumentSummary[]> {
    return (await listSummaries(this.#corpus.id)).filter(({ annotators }) => annotators.length > 0);
  }

  async #lessonsOf(summaries: DocumentSummary[], signal?: AbortSignal): Promise<Lesson[]> {
    const stale = summaries.filter(({ id, revision }) => this.#lessons.get(id)?.revision !== revision);
    const ids = stale.map(({ id }) => id);
    for await (const analyzed of this.#library.documents(this.#corpus, signal, ids)) {
      const { id, revision } = analyzed.doc;
      this.#lessons.set(id, { revision, lesson: lessonOf(analyzed, this.#corpus.settings.typePairs) });
    }
    return summaries.flatMap(({ id }) => this.#lessons.get(id)?.lesson ?? []);
  }
}
