import { database } from '../../storage/database.ts';
import { explainFailure } from '../../storage/failures.ts';
import { useTask } from '../engine/use-task.ts';

const open = () => database.open().catch((error: unknown) => Promise.reject(explainFailure(error)));

/** Why the database does not open, if it does not. A live query only stays silent then. */
export const useStorageFailure = (): unknown => useTask(open).error;
