import type { CorpusDocument } from '../corpus/document.ts';
import { mergeDocuments } from '../corpus/merge.ts';
import type { ModelFile } from '../formats/backup.ts';
import { type FileBytes } from '../formats/input-file.ts';
import { sourceNameOf } from '../formats/paths.ts';
import { BY_FILE } from '../formats/batch.ts';
import { typeOfLabel } from '../formats/label-names.ts';
import { checkDocumentCount, checkTotalSize } from '../formats/limits.ts';
import type { OffsetUnit } from '../formats/offset-units.ts';
import { overviewOf, settingsFor, type Overview } from '../formats/preview.ts';
import { readFiles, type Reading } from '../formats/read.ts';
import type { ImportedDocument } from '../formats/settle.ts';
import { database } from '../storage/database.ts';
import { explainFailure } from '../storage/failures.ts';
import { countPresent, deliver, type Delivery, type Receipt } from '../storage/importing.ts';
import { createPacer } from './pacer.ts';

export interface Upload {
  path: string;
  blob: Blob;
}

export interface ImportChoices {
  /** Pairs of a file's label and the type that the user gave it. */
  types: [string, string][];
  /** By the path of an ambiguous file. */
  units: [string, OffsetUnit][];
  textColumn?: string;
  reopenEmpty?: boolean;
  annotator?: string;
}

/** It holds all that an import needs, so a worker that was started again can carry on. */
export interface ImportRequest {
  /** The same for as long as the uploads are. */
  id: number;
  uploads: Upload[];
  choices: ImportChoices;
  /** The corpus on screen. */
  corpusId?: number;
}

/** The documents bound for one corpus: those of a corpus in a backup, or those of all other files. */
export interface Parcel {
  name: string;
  documents: number;
  /** By corpus id, how many of its texts are there already. */
  present: Map<number, number>;
  /** The one to propose. */
  destination: Destination;
}

export interface Preview extends Overview, Omit<Reading, 'documents' | 'backups' | 'models'> {
  parcels: Parcel[];
  model?: ModelFile;
}

/** An existing corpus, or the name of a new one. */
export type Destination = number | string;

type OnProgress = (fraction: number) => void;

export function createImporting() {
  let last: { key: string; reading: Reading } | undefined;

  async function read({ id, uploads, choices }: ImportRequest, signal: AbortSignal, onProgress: OnProgress) {
    const key = JSON.stringify([id, choices]);
    if (last?.key === key) return last.reading;
    last = undefined;
    const types = new Map(choices.types);
    const pace = createPacer(signal);
    let shown = 0;
    const reading = await readFiles(await load(uploads, signal), {
      ...choices,
      typeOf: (label) => types.get(label) ?? typeOfLabel(label),
      unitOf: (path) => new Map(choices.units).get(path),
      tagUnlabelled: true,
      annotator: choices.annotator ?? BY_FILE,
      onStep(fraction) {
        if (fraction > shown + 0.02) onProgress((shown = fraction));
        return pace();
      },
    });
    last = { key, reading };
    return reading;
  }

  return {
    async previewImport(
      request: ImportRequest,
      signal: AbortSignal,
      onProgress: OnProgress,
    ): Promise<Preview> {
      const reading = await read(request, signal, onProgress);
      const { documents, backups: _, models, ...findings } = reading;
      const parcels = await Promise.all(
        deliveriesOf(reading, request.uploads).map((delivery) =>
          parcelOf(delivery, reading, request.corpusId),
        ),
      ).catch((error: unknown) => Promise.reject(explainFailure(error)));
      return { ...findings, ...overviewOf(documents), parcels, model: models.at(0) };
    },

    /** Stores the documents that could be read, with a destination for each parcel of the preview. */
    async runImport(
      request: ImportRequest,
      destinations: Destination[],
      signal: AbortSignal,
      onProgress: OnProgress,
    ): Promise<Receipt[]> {
      const reading = await read(request, signal, () => undefined);
      const deliveries = deliveriesOf(reading, request.uploads).map((delivery, index) => {
        const destination = destinations[index];
        return {
          ...delivery,
          ...(typeof destination === 'number' ? { corpusId: destination } : { name: destination }),
        };
      });
      return deliver(deliveries, (fraction) => {
        signal.throwIfAborted();
        onProgress(fraction);
      });
    },

    /** Frees the memory of the last preview. */
    forgetImport(): void {
      last = undefined;
    },
  };
}

async function load(uploads: Upload[], signal: AbortSignal): Promise<FileBytes[]> {
  checkDocumentCount(uploads.length);
  checkTotalSize(uploads.reduce((total, { blob }) => total + blob.size, 0));
  const files: FileBytes[] = [];
  for (let first = 0; first < uploads.length; first += 100) {
    signal.throwIfAborted();
    const reads = uploads.slice(first, first + 100).map(async ({ path, blob }) => ({
      path,
      bytes: new Uint8Array(await blob.arrayBuffer()),
    }));
    files.push(...(await Promise.all(reads)));
  }
  return files;
}

function deliveriesOf({ documents, backups }: Reading, uploads: Upload[]): Delivery[] {
  const loose = foldRepeats(documents.filter(({ given }) => given));
  if (loose.length === 0) return backups;
  const name = sourceNameOf(uploads[0].path);
  return [...backups, { name, createdAt: Date.now(), settings: settingsFor(loose), documents: loose }];
}

/** Merges a text with its copies in other files. Within one file, a repeated text is meant. */
function foldRepeats(documents: ImportedDocument[]): CorpusDocument[] {
  const folded: CorpusDocument[] = [];
  const seen = new Map<string, { places: number[]; path?: string; used: number }>();
  for (const doc of documents) {
    const copies = seen.get(doc.text) ?? { places: [], used: 0 };
    seen.set(doc.text, copies);
    if (copies.path !== doc.given?.path) [copies.path, copies.used] = [doc.given?.path, 0];
    const place = copies.places.at(copies.used++);
    if (place === undefined) copies.places.push(folded.push(doc) - 1);
    else folded[place] = mergeDocuments(folded[place], doc);
  }
  return folded;
}

/**
 * Documents go where their texts are. New texts join the corpus on screen, except that a backup or a
 * labelled file is a corpus in itself and is not mixed into another unasked.
 */
async function parcelOf(
  { name, createdAt, documents }: Delivery,
  reading: Reading,
  open = 0,
): Promise<Parcel> {
  const present = await countPresent(documents);
  const isBackup = reading.backups.some((backup) => backup.documents === documents);
  const isCorpus = isBackup || documents.some(({ completions }) => completions.length > 0);
  const isEmpty = (await database.documents.where({ corpusId: open }).count()) === 0;
  const hasMost = (id: number) => (present.get(id) ?? 0) * 2 > documents.length;
  const original = await database.corpora.filter((corpus) => corpus.createdAt === createdAt).first();
  const likeliest = [
    hasMost(open) && open,
    original?.id,
    !isBackup && (isEmpty || !isCorpus) && present.has(open) && open,
    present.keys().find(hasMost),
  ];
  return { name, documents: documents.length, present, destination: likeliest.find(Boolean) || name };
}
