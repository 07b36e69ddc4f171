import { deal } from '../corpus/deal.ts';
import { backupLines } from '../formats/backup.ts';
import { zipFiles, type OutputFile } from '../formats/pack.ts';
import { safeFileName } from '../formats/paths.ts';
import { getCorpus, getModel } from '../storage/corpora.ts';
import { getDocuments } from '../storage/documents.ts';

interface Dealing {
  corpusId: number;
  documentIds: number[];
  annotators: string[];
  /** The fraction of the documents that everyone gets. */
  overlap: number;
  blind: boolean;
}

/** A zip with one backup for each annotator: their texts and the corpus's settings, and nobody's labels. */
export async function dealCorpus(
  { corpusId, documentIds, annotators, overlap, blind }: Dealing,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Blob> {
  const corpus = await getCorpus(corpusId);
  const heading = { ...corpus, settings: { ...corpus.settings, blind }, model: await getModel(corpus) };
  const files: OutputFile[] = [];
  for (const [index, ids] of deal(documentIds, annotators.length, overlap).entries()) {
    const documents = (await getDocuments(ids)).map((doc) => ({ ...doc, judgements: [], completions: [] }));
    signal.throwIfAborted();
    const hand = { ...heading, name: `${corpus.name} (${annotators[index]})`, documents };
    // The number keeps apart two names that make one file name.
    files.push({
      path: `${index + 1}-${safeFileName(annotators[index])}.yukari`,
      parts: [...backupLines([hand])],
    });
    onProgress(files.length / annotators.length);
  }
  return zipFiles(files);
}
