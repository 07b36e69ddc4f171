import { database, type Activity } from './database.ts';

/** Call in the transaction that makes the changes. */
export async function countChanges(corpusId: number, changes = 1): Promise<void> {
  const activity = (await database.activity.get(corpusId)) ?? { corpusId, changes: 0, backedUp: 0 };
  await database.activity.put({ ...activity, changes: activity.changes + changes });
}

/** `saved` is the activity as it was when the backup was read, so that later changes still count. */
export function markBackedUp(saved: Activity[]): Promise<void> {
  return database.write(async () => {
    for (const { corpusId, changes } of saved) {
      await database.activity.update(corpusId, { backedUp: changes, backedUpAt: Date.now() });
    }
  });
}

/** How much of the work on the present corpora is in no backup, and when the last one was made. */
export async function backlog(): Promise<{ changes: number; backedUpAt?: number }> {
  const [ids, activities] = await Promise.all([
    database.corpora.toCollection().primaryKeys(),
    database.activity.toArray(),
  ]);
  const present = activities.filter(({ corpusId }) => ids.includes(corpusId));
  return {
    changes: present.reduce((sum, { changes, backedUp }) => sum + changes - backedUp, 0),
    backedUpAt: Math.max(0, ...present.map(({ backedUpAt = 0 }) => backedUpAt)) || undefined,
  };
}
