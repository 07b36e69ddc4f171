import { EditingStatus } from '../editing/editing-status.tsx';
import { CorpusSwitcher } from './corpus-switcher.tsx';

/** The part of the header that needs storage. */
export function CorpusTools() {
  return (
    <>
      <EditingStatus />
      <CorpusSwitcher />
    </>
  );
}
