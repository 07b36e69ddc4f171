import type { TypePair } from '../corpus/entity-types.ts';
import type { Analysis } from '../language/analysis.ts';
import type { FeatureSet } from '../relations/features/feature-sets.ts';
import { writeBratAnnotations, writeBratConfig } from './brat-writer.ts';
import { writeCaboCha } from './cabocha-writer.ts';
import { writeConllu } from './conllu-writer.ts';
import { TUPLES_HEADER, writeTuples } from './csv-writer.ts';
import { docRedRecord } from './docred-writer.ts';
import { writeDoccanoLine, writeJsonlLine } from './jsonl.ts';
import { labelStudioTask, writeLabellingConfig } from './label-studio-writer.ts';
import { OUTPUT_FORMATS, type OutputFormat } from './output-formats.ts';
import type { OutputFile } from './pack.ts';
import { safeFileName } from './paths.ts';
import type { ImportedDocument } from './settle.ts';
import { writeFeatureTrees } from './trees-writer.ts';

export interface WriteOptions<Doc> {
  /** The main file's name, without its extension. */
  name: string;
  /** Called only for the formats that have tokens. */
  analyze: (doc: Doc) => Promise<Analysis>;
  /** For feature trees. */
  typePairs: readonly TypePair[];
  featureSet: FeatureSet;
}

/** The one exit for documents. The main file comes first; brat has none, but two for each document. */
export async function writeFiles<Doc extends ImportedDocument>(
  format: OutputFormat,
  documents: AsyncIterable<Doc> | Iterable<Doc>,
  options: WriteOptions<Doc>,
): Promise<OutputFile[]> {
  const parts: string[] = [];
  const sources: { title: string; text: string }[] = [];
  const [entityTypes, relationTypes] = [new Set<string>(), new Set<string>()];
  for await (const doc of documents) {
    parts.push(await writePart(format, doc, parts.length + 1, options));
    sources.push({ title: doc.title, text: doc.text });
    for (const { type } of doc.mentions ?? []) entityTypes.add(type);
    for (const { type } of doc.judgements) if (type) relationTypes.add(type);
  }

  const path = `${options.name}.${OUTPUT_FORMATS[format].extension}`;
  const config = (write: typeof writeBratConfig) => [write([...entityTypes], [...relationTypes])];
  switch (format) {
    case 'brat':
      return [...bratFiles(sources, parts), { path: 'annotation.conf', parts: config(writeBratConfig) }];
    case 'label-studio':
      return [
        { path, parts: jsonArray(parts) },
        { path: `${options.name}.config.xml`, parts: config(writeLabellingConfig) },
      ];
    case 'docred':
      return [{ path, parts: jsonArray(parts) }];
    default:
      return [{ path, parts: format === 'csv' ? [TUPLES_HEADER, ...parts] : parts }];
  }
}

async function writePart<Doc extends ImportedDocument>(
  format: OutputFormat,
  doc: Doc,
  number: number,
  { analyze, typePairs, featureSet }: WriteOptions<Doc>,
): Promise<string> {
  switch (format) {
    case 'jsonl':
      return writeJsonlLine(doc);
    case 'doccano':
      return writeDoccanoLine(doc);
    case 'csv':
      return writeTuples(doc);
    case 'brat':
      return writeBratAnnotations(doc);
    case 'label-studio':
      return JSON.stringify(labelStudioTask(doc));
    case 'docred':
      return JSON.stringify(docRedRecord(doc, await analyze(doc)));
    case 'conllu':
      return writeConllu(await analyze(doc), doc.title, number);
    case 'cabocha':
      return writeCaboCha(await analyze(doc), doc.title, number);
    case 'bact':
      return writeFeatureTrees(doc, await analyze(doc), typePairs, featureSet);
  }
}

const jsonArray = (items: string[]): string[] => [
  '[',
  ...items.map((item, index) => `${index ? ',' : ''}\n${item}`),
  '\n]\n',
];

/** The number keeps the documents in order, and their names apart. */
function bratFiles(sources: { title: string; text: string }[], annotations: string[]): OutputFile[] {
  return sources.flatMap(({ title, text }, index) => {
    const name = `${String(index + 1).padStart(String(sources.length).length, '0')}__${safeFileName(title)}`;
    return [
      { path: `${name}.txt`, parts: [text] },
      { path: `${name}.ann`, parts: [annotations[index]] },
    ];
  });
}
