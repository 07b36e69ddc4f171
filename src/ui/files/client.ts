import { connect } from '../../worker/channel.ts';
import type { FilesService } from '../../worker/files.ts';

export const { call: callFiles } = connect<FilesService>(
  () => new Worker(new URL('../../worker/files.ts', import.meta.url), { type: 'module', name: 'files' }),
);
