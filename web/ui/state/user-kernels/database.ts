/** Stores the user's works in IndexedDB. docs/lab.md describes the format of a record. */
import { type IDBPDatabase, openDB } from 'idb';
import { versioned, type Work } from '../../../lab/work';

const DATABASE = 'avr-ecc-explorer';
const STORE = 'works';

/** Says where a work is listed. A work that has none of the first three fields is in the user's main list. */
export interface WorkMetadata {
  /** When the work went to the trash. */
  trashedAt?: number;
  /** The id of the work that this is an earlier version of. Such a version is always in the trash. */
  versionOf?: string;
  /** The id of the student whose answers were set aside with this work. The work is hidden until they return. */
  keptFor?: string;
  /** The source has not changed since the user saved it to a file. */
  isExported?: boolean;
}

export interface StoredWork {
  id: string;
  /** A new random value for each write, by which a tab detects that another tab has changed the record. */
  revision: string;
  savedAt: number;
  /** The work, in the same format as an exported file. */
  work: unknown;
  filing?: WorkMetadata;
}

export const randomId = (): string =>
  [...crypto.getRandomValues(new Uint8Array(10))].map((byte) => (byte % 36).toString(36)).join('');

async function withDatabase<T>(act: (database: IDBPDatabase) => Promise<T>): Promise<T> {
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
  withDatabase((database) => database.getAll(STORE) as Promise<StoredWork[]>);

/**
 * Writes a work if its record still has the expected revision. Returns the new revision, or undefined if another tab
 * has changed the record.
 */
export const write = (
  { id, work, savedAt, filing }: Omit<StoredWork, 'revision'> & { work: Work },
  expectedRevision: string | undefined,
): Promise<string | undefined> =>
  withDatabase(async (database) => {
    const { store, done } = database.transaction(STORE, 'readwrite');
    const put = async (): Promise<string | undefined> => {
      const old = (await store.get(id)) as StoredWork | undefined;
      if (old && old.revision !== expectedRevision) return undefined;
      const revision = randomId();
      await store.put({ id, revision, savedAt, work: versioned(work), filing });
      return revision;
    };
    return (await Promise.all([put(), done]))[0];
  });

export const erase = (id: string): Promise<void> => withDatabase((database) => database.delete(STORE, id));

export const storageProblem = (error: unknown): string =>
  error instanceof Error && error.name === 'QuotaExceededError'
    ? 'the browser’s storage is full'
    : 'the browser’s storage is blocked';
