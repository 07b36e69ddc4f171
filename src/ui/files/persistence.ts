import { create } from 'zustand';

interface Persistence {
  /** Whether the browser has promised not to clear the data by itself. */
  isPersistent?: boolean;
  wasRefused: boolean;
  usedBytes?: number;
  refresh: () => Promise<void>;
  request: () => Promise<void>;
}

// A page that is not served securely has no storage manager, and a blocked one has a manager that fails.
const manager = (): StorageManager | undefined => navigator.storage;

export const usePersistence = create<Persistence>((set) => ({
  wasRefused: false,
  async refresh() {
    const isPersistent = await manager()
      ?.persisted()
      .catch(() => false);
    const estimate = await manager()
      ?.estimate()
      .catch(() => undefined);
    set({ isPersistent: isPersistent ?? false, usedBytes: estimate?.usage });
  },
  async request() {
    const isPersistent =
      (await manager()
        ?.persist()
        .catch(() => false)) ?? false;
    set({ isPersistent, wasRefused: !isPersistent });
  },
}));
