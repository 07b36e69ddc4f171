import { EditingStatus } from '../editing/editing-status.tsx';
import { DropZone } from '../files/drop-zone.tsx';
import { CorpusSwitcher } from './corpus-switcher.tsx';

/** The parts of the shell that need storage. */
export function CorpusTools() {
  return (
    <>
      <EditingStatus />
      <CorpusSwitcher />
      <DropZone />
    </>
  );
}
