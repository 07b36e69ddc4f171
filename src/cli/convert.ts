import { createWriteStream, writeFileSync } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { TypePair } from '../corpus/entity-types.ts';
import { backupLines } from '../formats/backup.ts';
import type { OffsetUnit } from '../formats/offset-units.ts';
import { OUTPUT_FORMATS, type OutputFormat } from '../formats/output-formats.ts';
import { gzipText, zipFiles, type OutputFile } from '../formats/pack.ts';
import { settingsFor } from '../formats/preview.ts';
import type { Reading } from '../formats/read.ts';
import { writeFiles } from '../formats/write.ts';
import type { Analyzer } from '../language/analyzer.ts';
import { FEATURE_SETS } from '../relations/features/feature-sets.ts';
import { loadAsset } from './assets.ts';
import { checkOverwrite } from './destination.ts';
import { loadFiles } from './input.ts';
import { warn } from './messages.ts';

export interface ConvertOptions {
  to: OutputFormat | 'backup';
  out?: string;
  skipBroken?: boolean;
  textColumn?: string;
  keepLabels?: boolean;
  offsets?: OffsetUnit;
  features: string;
  types: readonly TypePair[];
}

export async function convertFiles(paths: string[], options: ConvertOptions): Promise<void> {
  const { to, out, skipBroken, textColumn, keepLabels, offsets, features, types } = options;
  await checkOutput(paths, options);
  const typeOf = keepLabels ? (label: string) => label : undefined;
  const reading = await loadFiles(paths, { skipBroken, textColumn, unitOf: () => offsets, typeOf });
  const name = parse(out ?? paths[0]).name;
  if (to === 'backup') return save((await backupOf(reading, name)).stream(), out);

  let analyzer: Promise<Analyzer> | undefined;
  const documents = reading.documents.map((doc) => ({
    ...doc,
    given: { id: doc.given?.id, labels: new Map() },
  }));
  const files = await writeFiles(to, documents, {
    name,
    typePairs: types,
    featureSet: FEATURE_SETS.find((set) => set.toLowerCase() === features) ?? 'STR-CS',
    async analyze(doc) {
      analyzer ??= import('../language/analyzer.ts').then(({ loadAnalyzer }) => loadAnalyzer(loadAsset));
      return (await analyzer).analyze(doc);
    },
  });
  await saveFiles(files, to, out);
  if (to !== 'jsonl' || reading.backups.length > 0) warn(`${to}: ${OUTPUT_FORMATS[to].loses.en}`);
}

function backupOf({ backups, documents }: Reading, name: string): Promise<Blob> {
  const loose = documents.filter(({ given }) => given);
  const corpus = { name, createdAt: Date.now(), settings: settingsFor(loose), documents: loose };
  return gzipText(backupLines(loose.length > 0 ? [...backups, corpus] : backups));
}

const isZip = (path = '') => /\.zip$/i.test(path);

/** Refuses, before any work, an output that would destroy an input or mix with other documents. */
async function checkOutput(paths: string[], { to, out }: ConvertOptions): Promise<void> {
  if (out === undefined) {
    if (to === 'brat' || (to === 'backup' && process.stdout.isTTY))
      throw new Error(`--to ${to} cannot be written to standard output. Give --out.`);
  } else if (to !== 'brat' || isZip(out)) {
    checkOverwrite(out, paths);
  } else if ((await readdir(out).catch(() => [])).some((name) => /\.(txt|ann|conf)$/i.test(name))) {
    throw new Error(`${out} holds documents already, which would be overwritten. Give another --out.`);
  }
}

async function saveFiles(files: OutputFile[], format: OutputFormat, out?: string): Promise<void> {
  if (out === undefined) return save(files[0].parts);
  if (isZip(out)) return save(zipFiles(files).stream(), out);
  const isFolder = format === 'brat';
  const folder = isFolder ? out : dirname(out);
  if (isFolder) await mkdir(out, { recursive: true });
  else await save(files[0].parts, out);
  for (const { path, parts } of isFolder ? files : files.slice(1))
    writeFileSync(join(folder, path), parts.join(''));
}

async function save(content: AsyncIterable<Uint8Array> | string[], path?: string): Promise<void> {
  if (path === undefined) return pipeline(Readable.from(content), process.stdout, { end: false });
  await mkdir(dirname(path), { recursive: true });
  await pipeline(Readable.from(content), createWriteStream(path));
}
