/** The lessons' records in localStorage. If a write fails, the record is kept in memory and the page shows a warning. */
import { create } from 'zustand';

const PREFIX = 'avr-ecc-explorer/lessons/v1/';

/** The records that could not be written. A value of undefined stands for a removal. */
const unsaved = new Map<string, string | undefined>();

/** `changes` counts the writes, including those of other tabs. */
export const useStorage = create<{ changes: number; isFailing: boolean }>(() => ({
  changes: 0,
  isFailing: false,
}));

const publishChange = (): void =>
  useStorage.setState(({ changes }) => ({ changes: changes + 1, isFailing: unsaved.size > 0 }));

addEventListener('storage', publishChange);
addEventListener('beforeunload', (event) => unsaved.size > 0 && event.preventDefault());

export function readRecord(name: string): string | undefined {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeRecord(name: string, text: string | undefined): void {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
  publishChange();
}

/** The old record is removed first, so that a move works even when the storage is full. */
export function moveRecord(from: string, to: string): void {
  const text = readRecord(from);
  writeRecord(from, undefined);
  writeRecord(to, text);
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** Lists the records whose names begin with `start`, without that prefix. */
export function recordsUnder(start: string): string[] {
  const stored = storedKeys().filter((key) => key.startsWith(PREFIX));
  return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])]
    .filter((name) => name.startsWith(start) && readRecord(name) !== undefined)
    .map((name) => name.slice(start.length))
    .sort();
}
