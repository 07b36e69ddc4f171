import { useOutletContext } from 'react-router';
import type { StoredCorpus } from '../../storage/database.ts';

/** The corpus in the address, kept up to date. For the screens under `CorpusGate`. */
export const useCorpus = (): StoredCorpus => useOutletContext<StoredCorpus>();
