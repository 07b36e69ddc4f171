import { dequal } from 'dequal';
import type { Forest } from '../../boosting/forest.ts';
import { PAPER_RULES } from '../../centering/rules.ts';
import { SMALL_STUDY } from '../../evaluation/schedule.ts';
import type { ExperimentSettings } from '../../evaluation/settings.ts';
import {
  type Material,
  materialOf,
  type Study,
  studyOf,
  type Take,
  treesOf,
} from '../../evaluation/study.ts';
import { hashText } from '../../language/weights.ts';
import type { FeatureSet } from '../../relations/features/feature-sets.ts';
import { getCorpus } from '../../storage/corpora.ts';
import type { StoredCorpus } from '../../storage/database.ts';
import { listLabelled } from '../../storage/summaries.ts';
import type { Library } from '../library.ts';
import { createPacer } from '../pacer.ts';

/** The documents that a job works on, as they are now. */
export interface Selection {
  corpus: StoredCorpus;
  take: Take;
  documents: { id: number; revision: number }[];
  /** How many there were before any limit. */
  available: number;
  /** Changes whenever any of this does. */
  state: string;
}

/** Past `limit` documents, those that were edited most are taken. */
export async function select(corpusId: number, take: Take = 'done', limit = Infinity): Promise<Selection> {
  const [corpus, summaries] = await Promise.all([getCorpus(corpusId), listLabelled(corpusId)]);
  const labelled = summaries.filter(({ doneBy }) => take === 'judged' || doneBy.length > 0);
  const documents = labelled
    .map(({ id, revision }) => ({ id, revision }))
    .sort((a, b) => b.revision - a.revision)
    .slice(0, limit)
    .sort((a, b) => a.id - b.id);
  const hash = hashText(JSON.stringify([corpus.settings.typePairs, documents]));
  return {
    corpus,
    take,
    documents,
    available: labelled.length,
    state: `${corpusId}/${documents.length}/${hash}`,
  };
}

/** The most documents that are kept between jobs, and so the most that a job takes which follows every edit. */
export const SHELF_DOCUMENTS = 2000;

/** Keeps the pairs and feature trees of one corpus, so that a job after an edit redoes only that document. */
export class Shelf {
  readonly #library: Library;
  #basis = '';
  #materials = new Map<string, { revision: number; material: Material }>();
  readonly #forests = new WeakMap<Material, Partial<Record<FeatureSet, Forest>>>();

  constructor(library: Library) {
    this.#library = library;
  }

  async study(
    selection: Selection,
    settings: ExperimentSettings,
    signal: AbortSignal,
    onProgress: (fraction: number) => void,
  ): Promise<Study> {
    const materials = await this.#gather(selection, signal, onProgress);
    const pairs = materials.reduce((sum, { rows }) => sum + rows.length, 0);
    const keeps = pairs <= SMALL_STUDY && dequal(settings.rules, PAPER_RULES);
    return studyOf(materials, settings, {
      pace: createPacer(signal),
      trees: keeps ? this.#keptTrees : treesOf,
    });
  }

  readonly #keptTrees: typeof treesOf = (material, featureSet, settings) => {
    const forests = this.#forests.get(material) ?? {};
    this.#forests.set(material, forests);
    return (forests[featureSet] ??= treesOf(material, featureSet, settings));
  };

  async #gather(
    { corpus, take, documents }: Selection,
    signal: AbortSignal,
    onProgress: (fraction: number) => void,
  ) {
    const basis = JSON.stringify([corpus.id, corpus.settings.typePairs]);
    if (basis !== this.#basis) [this.#basis, this.#materials] = [basis, new Map()];
    const kept = documents.length <= SHELF_DOCUMENTS ? this.#materials : new Map(this.#materials);
    const keyOf = (id: number) => `${take} ${id}`;

    const stale = documents.filter(({ id, revision }) => kept.get(keyOf(id))?.revision !== revision);
    for await (const { doc, analysis, fraction } of this.#library.documents(
      corpus,
      signal,
      stale.map(({ id }) => id),
    )) {
      const material = materialOf(doc, analysis, corpus.settings.typePairs, take);
      kept.set(keyOf(doc.id), { revision: doc.revision, material });
      onProgress(fraction);
    }
    return documents.flatMap(({ id }) => kept.get(keyOf(id))?.material ?? []);
  }
}
