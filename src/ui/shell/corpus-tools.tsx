import { EditingStatus } from '../editing/editing-status.tsx';
import { DropZone } from '../files/drop-zone.tsx';
import { StorageStatus } from '../files/storage-status.tsx';
import { CorpusSwitcher } from './corpus-switcher.tsx';

/** The parts of the shell that need storage. */
export function CorpusTools() {
  return (
    <>
      <EditingStatus />
      <CorpusSwitcher />
      <StorageStatus />
      <DropZone />
    </>
  );
}
