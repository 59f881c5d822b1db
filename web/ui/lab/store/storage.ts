/** The user's works in the browser's database. docs/lab.md describes a record. */
import { type IDBPDatabase, openDB } from 'idb';
import { versioned, type Work } from '../../../lab/work';

const DATABASE = 'avr-ecc-explorer';
const STORE = 'works';

export interface StoredWork {
  id: string;
  /** Another with each write, so that a tab can tell whether the record is still the one that it read. */
  revision: string;
  savedAt: number;
  /** As in an exported file. */
  work: unknown;
}

export const randomName = (): string =>
  [...crypto.getRandomValues(new Uint8Array(10))].map((byte) => (byte % 36).toString(36)).join('');

async function using<T>(act: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await openDB(DATABASE, 1, {
    upgrade: (fresh) => fresh.createObjectStore(STORE, { keyPath: 'id' }),
  });
  try {
    return await act(database);
  } finally {
    database.close();
  }
}

export const readAll = (): Promise<StoredWork[]> =>
  using((database) => database.getAll(STORE) as Promise<StoredWork[]>);

/**
 * Writes a work, or removes it, unless another tab has changed it since revision `over`.
 * Returns the new revision, or undefined if it has.
 */
export const replace = (id: string, over: string | undefined, work?: Work): Promise<string | undefined> =>
  using(async (database) => {
    const { store, done } = database.transaction(STORE, 'readwrite');
    const write = async (): Promise<string | undefined> => {
      const old = (await store.get(id)) as StoredWork | undefined;
      if (old && old.revision !== over) return undefined;
      const revision = randomName();
      await (work
        ? store.put({ id, revision, savedAt: Date.now(), work: versioned(work) })
        : store.delete(id));
      return revision;
    };
    return (await Promise.all([write(), done]))[0];
  });

export const storageProblem = (error: unknown): string =>
  error instanceof Error && error.name === 'QuotaExceededError'
    ? 'the browser’s storage is full'
    : 'the browser’s storage is blocked';
