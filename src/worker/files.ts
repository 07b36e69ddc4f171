import { markBackedUp } from '../storage/activity.ts';
import { makeBackup } from '../storage/backups.ts';
import { createSearch } from '../storage/search.ts';
import { serve } from './channel.ts';
import { dealCorpus } from './dealing.ts';
import { createImporting } from './importing.ts';

// The worker for files and searches. It needs no dictionary, so it starts at once and never waits for analysis.

const service = {
  search: createSearch(),
  ...createImporting(),
  dealCorpus,

  backUp: (corpusIds: number[] | undefined, signal: AbortSignal, onProgress: (fraction: number) => void) =>
    makeBackup({
      corpusIds,
      onStep(fraction) {
        signal.throwIfAborted();
        onProgress(fraction);
      },
    }),

  /** The browser swaps the new content in on `close`, so a failure leaves the last backup whole. */
  async backUpTo(handle: FileSystemFileHandle): Promise<void> {
    const { blob, covers } = await makeBackup();
    const file = await handle.createWritable();
    await file.write(blob);
    await file.close();
    await markBackedUp(covers);
  },
};

export type FilesService = typeof service;

serve(service);
