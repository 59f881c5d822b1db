/** The user's works as one tab sees them. Each change is saved at once, and none is ever written over unseen. */
import { createStore } from 'zustand';
import { renamed } from '../../../lab/reload';
import { type Work, workFrom } from '../../../lab/work';
import { messageOf } from '../../../run/errors';
import { OWN_PREFIX } from '../../../run/own';
import { randomName, readAll, replace, type StoredWork, storageProblem } from './storage';

export interface Entry {
  id: string;
  work: Work;
  savedAt: number;
  /** Of the record that it was read from, or last written as. */
  revision?: string;
  isSaved: boolean;
  /** Another tab has changed it since this one first read it, and this one has not since. */
  isForeign?: boolean;
}

export interface WorksState {
  /** Undefined until the storage has been read. */
  entries?: Entry[];
  /** Records that this explorer cannot read, and so leaves alone. */
  unreadable: (StoredWork & { problem: string })[];
  /** Why the last write, or the reading, failed. */
  problem?: string;
}

interface Listeners {
  /** The storage has changed, and other tabs should read it again. */
  onWrite(): void;
  /** Another tab had changed a work too, so this tab's version now has an id of its own. */
  onFork(from: string, to: string): void;
}

export class Works {
  readonly state = createStore<WorksState>(() => ({ unreadable: [] }));
  /** Reading and writing take turns. */
  private queue: Promise<void> = Promise.resolve();

  constructor(private readonly listeners: Listeners) {}

  /** The latest first. */
  get entries(): Entry[] {
    return this.state.getState().entries ?? [];
  }

  get(id: string): Work | undefined {
    return this.entryOf(id)?.work;
  }

  /** Takes in what is stored, but for works that this tab has yet to save. */
  refresh(): Promise<void> {
    return this.inTurn(() => this.read());
  }

  add(work: Work): string {
    const id = OWN_PREFIX + randomName();
    this.put(id, work);
    return id;
  }

  put(id: string, work: Work): void {
    const others = this.entries.filter((entry) => entry.id !== id);
    this.state.setState({
      entries: [
        { ...this.entryOf(id), id, work, savedAt: Date.now(), isSaved: false, isForeign: false },
        ...others,
      ],
    });
    void this.save();
  }

  change(id: string, change: Partial<Work>): void {
    const work = this.get(id);
    if (work) this.put(id, { ...work, ...change });
  }

  /** A change that follows from a build. Every tab that shows the work builds it, so it is left to the one that is editing. */
  derive(id: string, change: Partial<Work>): void {
    if (!this.entryOf(id)?.isForeign) this.change(id, change);
  }

  remove(id: string): Promise<void> {
    return this.inTurn(async () => {
      const revision = this.entryOf(id)?.revision;
      if (revision) await replace(id, revision);
      this.state.setState({ entries: this.entries.filter((entry) => entry.id !== id) });
      this.listeners.onWrite();
      await this.read();
    }).then(() => this.save());
  }

  /** Writes all that is not saved yet. */
  save(): Promise<void> {
    return this.inTurn(async () => {
      for (const { id, work, revision: over } of this.entries.filter(({ isSaved }) => !isSaved)) {
        const revision = await replace(id, over, work);
        if (revision) this.update(id, (now) => ({ ...now, revision, isSaved: now.work === work }));
        else await this.fork(id);
        this.state.setState({ problem: undefined });
        this.listeners.onWrite();
      }
    });
  }

  private async fork(from: string): Promise<void> {
    const id = OWN_PREFIX + randomName();
    this.update(from, (own) => ({ ...own, id, work: renamed(own.work, 'copy'), revision: undefined }));
    this.listeners.onFork(from, id);
    void this.save();
    await this.read();
  }

  private async read(): Promise<void> {
    const records = await readAll();
    const entries = this.entries.filter(({ isSaved }) => !isSaved);
    const unreadable: WorksState['unreadable'] = [];
    for (const record of records.filter(({ id }) => !entries.some((entry) => entry.id === id))) {
      const known = this.entryOf(record.id);
      try {
        entries.push(
          known?.revision === record.revision
            ? known
            : { ...record, work: workFrom(record.work), isSaved: true, isForeign: known !== undefined },
        );
      } catch (error) {
        unreadable.push({ ...record, problem: messageOf(error) });
      }
    }
    this.state.setState({ entries: entries.sort((a, b) => b.savedAt - a.savedAt), unreadable });
  }

  private entryOf(id: string): Entry | undefined {
    return this.entries.find((entry) => entry.id === id);
  }

  private update(id: string, changed: (entry: Entry) => Entry): void {
    this.state.setState({ entries: this.entries.map((entry) => (entry.id === id ? changed(entry) : entry)) });
  }

  private inTurn(act: () => Promise<void>): Promise<void> {
    this.queue = this.queue
      .then(act)
      .catch((error: unknown) =>
        this.state.setState({ entries: this.entries, problem: storageProblem(error) }),
      );
    return this.queue;
  }
}
