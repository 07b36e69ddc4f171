import type { CorpusDocument } from '../corpus/document.ts';
import { labelsOf } from '../corpus/labels.ts';
import type { OutputFormat } from '../formats/output-formats.ts';
import { zipFiles } from '../formats/pack.ts';
import { safeFileName } from '../formats/paths.ts';
import { writeFiles } from '../formats/write.ts';
import { tuplesOf } from '../relations/detector.ts';
import type { FeatureSet } from '../relations/features/feature-sets.ts';
import { getCorpus } from '../storage/corpora.ts';
import { database, type StoredDocument } from '../storage/database.ts';
import { documentPages } from '../storage/documents.ts';
import type { Library } from './library.ts';
import { createPacer } from './pacer.ts';
import type { Suggestions } from './suggestions.ts';

export interface ExportRequest {
  corpusId: number;
  format: OutputFormat;
  /** Whose labels; everyone's together when absent. */
  annotator?: string;
  onlyDone: boolean;
  /** Adds the model's relations, with their scores, on the pairs that nobody has judged. */
  withSuggestions: boolean;
  featureSet: FeatureSet;
}

/** It is part of the engine because several formats need tokens. The others never load the models. */
export function createExporting(library: Library, suggestions: Suggestions) {
  async function withSuggestions(doc: StoredDocument): Promise<StoredDocument> {
    const { analysis } = await library.document(doc.id);
    const labels = labelsOf(doc);
    const found = tuplesOf(await suggestions.suggest(doc.id))
      .filter(({ related, antecedent, following }) => related && !labels.verdictOn(antecedent, following))
      .map(({ antecedent, following, word, score }) => ({
        from: antecedent.id,
        to: following.id,
        word,
        score,
      }));
    return { ...doc, mentions: analysis.mentions, suggestions: found };
  }

  return {
    async exportCorpus(request: ExportRequest, signal: AbortSignal, onProgress: (fraction: number) => void) {
      const { corpusId, format, annotator, onlyDone, featureSet } = request;
      const { name: corpusName, settings } = await getCorpus(corpusId);
      const total = await database.documents.where({ corpusId }).count();
      const pace = createPacer(signal);

      async function* documents() {
        let count = 0;
        for await (const page of documentPages(corpusId)) {
          for (const row of page) {
            await pace();
            if (++count % Math.ceil(total / 100) === 0) onProgress(count / total);
            const doc = annotator === undefined ? row : { ...row, ...labelsBy(row, annotator) };
            if (onlyDone && doc.completions.length === 0) continue;
            yield request.withSuggestions ? await withSuggestions(doc) : { ...doc, suggestions: undefined };
          }
        }
      }

      const name = safeFileName(corpusName);
      const analyze = (doc: StoredDocument) => library.analyze(doc, settings);
      const files = await writeFiles(format, documents(), {
        name,
        analyze,
        typePairs: settings.typePairs,
        featureSet,
      });
      if (files.length > 1) return { name: `${name}-${format}.zip`, blob: zipFiles(files) };
      return { name: files[0].path, blob: new Blob(files[0].parts) };
    },
  };
}

function labelsBy({ judgements, completions }: CorpusDocument, annotator: string) {
  const isTheirs = (item: { annotator: string }) => item.annotator === annotator;
  return { judgements: judgements.filter(isTheirs), completions: completions.filter(isTheirs) };
}
