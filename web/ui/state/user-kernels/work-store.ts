/**
 * The user's works, as one tab sees them. A work is a kernel's source with its description and breakpoints. Each
 * change is saved at once. A work that is deleted or replaced goes to the trash, and only `erase` destroys one.
 */
import { createStore } from 'zustand';
import { USER_PREFIX } from '../../../catalog/user/build';
import { withNameSuffix } from '../../../lab/reload';
import { isSameWork, type Work, workFrom } from '../../../lab/work';
import { messageOf } from '../../../lib/errors';
import {
  erase,
  type WorkMetadata,
  randomId,
  readAll,
  storageProblem,
  type StoredWork,
  write,
} from './database';

export interface WorkEntry {
  id: string;
  work: Work;
  filing: WorkMetadata;
  /** When the work last changed. */
  savedAt: number;
  /** The revision of the database record when this tab last read or wrote it. */
  revision?: string;
  isSaved: boolean;
  /** True if all that is unsaved came from a build, so that leaving the page loses nothing of the user's. */
  isOnlyBuildUnsaved?: boolean;
  /** True if the latest change came from another tab. */
  isChangedElsewhere?: boolean;
}

export interface WorksState {
  /** The works in the user's list, the latest first. Undefined until the storage has been read. */
  entries?: WorkEntry[];
  /** Deleted works and replaced versions, the latest to arrive first. */
  trash: WorkEntry[];
  /** Records that this version of the explorer cannot read, and so leaves untouched. */
  unreadable: (StoredWork & { problem: string })[];
  /** Why the last read or write failed. */
  problem?: string;
}

interface Listeners {
  /** The storage has changed, and other tabs should read it again. */
  onWrite(): void;
  /** Another tab changed the same work at the same time, so this tab's version has been saved under a new id. */
  onFork(from: string, to: string): void;
}

const newId = (): string => USER_PREFIX + randomId();

export const hasUnsavedEdit = (entry: WorkEntry): boolean => !entry.isSaved && !entry.isOnlyBuildUnsaved;

export class WorkStore {
  readonly state = createStore<WorksState>(() => ({ trash: [], unreadable: [] }));
  /** Every work, including those in the trash and those that are set aside for another student. */
  all: readonly WorkEntry[] = [];
  /** Reads and writes are queued, so that they never overlap. */
  private queue: Promise<void> = Promise.resolve();

  constructor(private readonly listeners: Listeners) {}

  get entries(): WorkEntry[] {
    return this.state.getState().entries ?? [];
  }

  /** Whether leaving the page now would lose a change that the user made. */
  get hasUnsavedEdits(): boolean {
    return this.entries.some(hasUnsavedEdit);
  }

  /** The work with this id, if it is in the user's main list. */
  get(id: string | undefined): Work | undefined {
    return this.entries.find((entry) => entry.id === id)?.work;
  }

  /** Reads the database again. Works with unsaved changes in this tab are kept as they are. */
  refresh(): Promise<void> {
    return this.enqueue(() => this.read());
  }

  add(work: Work): string {
    const id = newId();
    this.put(id, work);
    return id;
  }

  /** Saves an edit. No earlier version is kept, since the editor's undo history has it. */
  put(id: string, work: Work): void {
    const old = this.entryOf(id);
    const filing = old?.work.source === work.source ? { isExported: old.filing.isExported } : {};
    this.store({ ...old, id, work, filing, savedAt: Date.now() });
  }

  change(id: string, change: Partial<Work>): void {
    const work = this.get(id);
    if (work) this.put(id, { ...work, ...change });
  }

  /**
   * Saves a change that results from a build. Every tab that shows the work builds it, so only the tab that made the
   * last edit saves the change.
   */
  changeAfterBuild(id: string, change: Partial<Work>): void {
    const before = this.entryOf(id);
    if (!before || before.isChangedElsewhere) return;
    this.change(id, change);
    this.update(id, (entry) => ({ ...entry, isOnlyBuildUnsaved: !hasUnsavedEdit(before) }));
  }

  /** Replaces a work. If the two differ, the old one goes to the trash, and its id there is returned. */
  replace(id: string, work: Work): string | undefined {
    const old = this.entryOf(id);
    const versionId = old && !isSameWork(old.work, work) ? newId() : undefined;
    if (old && versionId) {
      const filing = { ...old.filing, trashedAt: Date.now(), versionOf: id };
      this.store({ id: versionId, work: old.work, savedAt: old.savedAt, filing });
    }
    this.put(id, work);
    return versionId;
  }

  updateFiling(id: string, change: WorkMetadata): void {
    const entry = this.entryOf(id);
    if (entry) this.store({ ...entry, filing: { ...entry.filing, ...change } });
  }

  moveToTrash(id: string): void {
    this.updateFiling(id, { trashedAt: Date.now() });
  }

  /** Takes a work out of the trash, under its old id. Restoring an earlier version swaps it with the present one. */
  restore(id: string): void {
    const entry = this.entryOf(id);
    if (entry?.filing.versionOf === undefined) return this.updateFiling(id, { trashedAt: undefined });
    this.replace(entry.filing.versionOf, entry.work);
    // Until the swap is saved, the record in the trash is the only stored copy of that version.
    void this.save().then(() => (this.all.every(({ isSaved }) => isSaved) ? this.erase([id]) : undefined));
  }

  /** Destroys works for good. That frees storage, so any changes that could not be saved are tried again. */
  erase(ids: readonly string[]): Promise<void> {
    this.publish(this.all.filter(({ id }) => !ids.includes(id)));
    return this.enqueue(async () => {
      for (const id of ids) await erase(id);
      this.listeners.onWrite();
      await this.read();
    }).then(() => this.save());
  }

  /** Writes every work that has unsaved changes. */
  save(): Promise<void> {
    return this.enqueue(() => this.writeUnsaved());
  }

  private async writeUnsaved(): Promise<void> {
    for (const entry of this.all.filter(({ isSaved }) => !isSaved)) {
      const revision = await write(entry, entry.revision);
      const isSaved = (now: WorkEntry): boolean => now.work === entry.work && now.filing === entry.filing;
      if (revision) this.update(entry.id, (now) => ({ ...now, revision, isSaved: isSaved(now) }));
      else await this.fork(entry);
      this.state.setState({ problem: undefined });
      this.listeners.onWrite();
    }
  }

  private async fork({ id: from, filing }: WorkEntry): Promise<void> {
    const id = newId();
    this.update(from, (ours) => ({
      ...ours,
      id,
      work: withNameSuffix(ours.work, 'copy'),
      revision: undefined,
    }));
    if (filing.trashedAt === undefined) this.listeners.onFork(from, id);
    void this.save();
    await this.read();
  }

  private async read(): Promise<void> {
    const records = await readAll();
    const entries = this.all.filter(({ isSaved }) => !isSaved);
    const unreadable: WorksState['unreadable'] = [];
    for (const record of records.filter(({ id }) => !entries.some((entry) => entry.id === id))) {
      const known = this.entryOf(record.id);
      const { filing = {} } = record;
      try {
        entries.push(
          known?.revision === record.revision
            ? known
            : {
                ...record,
                filing,
                work: workFrom(record.work),
                isSaved: true,
                isChangedElsewhere: Boolean(known),
              },
        );
      } catch (error) {
        unreadable.push({ ...record, problem: messageOf(error) });
      }
    }
    this.state.setState({ unreadable });
    this.publish(entries);
  }

  private entryOf(id: string): WorkEntry | undefined {
    return this.all.find((entry) => entry.id === id);
  }

  private store(entry: Omit<WorkEntry, 'isSaved'>): void {
    const others = this.all.filter(({ id }) => id !== entry.id);
    this.publish([
      { ...entry, isSaved: false, isOnlyBuildUnsaved: false, isChangedElsewhere: false },
      ...others,
    ]);
    void this.save();
  }

  private update(id: string, changed: (entry: WorkEntry) => WorkEntry): void {
    this.publish(this.all.map((entry) => (entry.id === id ? changed(entry) : entry)));
  }

  private publish(all: readonly WorkEntry[]): void {
    this.all = all.toSorted((a, b) => b.savedAt - a.savedAt);
    const shown = this.all.filter(({ filing }) => filing.keptFor === undefined);
    const trashedAt = ({ filing }: WorkEntry): number => filing.trashedAt ?? 0;
    this.state.setState({
      entries: shown.filter((entry) => !trashedAt(entry)),
      trash: shown.filter(trashedAt).sort((a, b) => trashedAt(b) - trashedAt(a)),
    });
  }

  private enqueue(act: () => Promise<void>): Promise<void> {
    this.queue = this.queue
      .then(act)
      .catch((error: unknown) =>
        this.state.setState({ entries: this.entries, problem: storageProblem(error) }),
      );
    return this.queue;
  }
}
