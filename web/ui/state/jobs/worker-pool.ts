/** The workers in which long jobs run. */
import { type Remote, wrap } from 'comlink';

/**
 * A job never yields, so only terminating its worker stops it. That loses the code which the worker has translated to
 * WebAssembly, so a cancelled job first gets this grace period to finish. The next job waits for it.
 */
const GRACE_MS = 400;

interface PooledWorker<Service> {
  worker: Worker;
  service: Remote<Service>;
}

/** A pool of workers of one kind, which are spawned as they are needed. */
export class WorkerPool<Service> {
  private readonly idle: PooledWorker<Service>[] = [];
  /** Settles when the most recently cancelled job has finished, or its worker has been terminated. */
  private cancelledJob?: Promise<unknown>;

  constructor(
    private readonly createWorker: () => Worker,
    private readonly graceMs = GRACE_MS,
  ) {}

  /** Runs a job in an idle worker. A cancelled job still returns its result if it finishes within the grace period. */
  async run<T>(signal: AbortSignal, job: (service: Remote<Service>) => Promise<T>): Promise<T> {
    if (this.idle.length === 0) await this.cancelledJob;
    signal.throwIfAborted();
    const pooled = this.idle.pop() ?? this.spawn();
    const listeners = new AbortController();
    let timer: number | undefined;

    const outcome = new Promise<T>((resolve, reject) => {
      const terminate = (reason: string): void => {
        pooled.worker.terminate();
        reject(new Error(reason));
      };
      const cancel = (): void => {
        this.cancelledJob = outcome.catch(() => {});
        timer = window.setTimeout(() => terminate('cancelled'), this.graceMs);
      };
      signal.addEventListener('abort', cancel, { signal: listeners.signal });
      pooled.worker.addEventListener(
        'error',
        () => terminate('the simulator could not be started, or has crashed'),
        {
          signal: listeners.signal,
        },
      );
      job(pooled.service)
        .finally(() => this.idle.push(pooled))
        .then(resolve, reject);
    });
    try {
      return await outcome;
    } finally {
      listeners.abort();
      clearTimeout(timer);
    }
  }

  private spawn(): PooledWorker<Service> {
    const worker = this.createWorker();
    return { worker, service: wrap<Service>(worker) };
  }
}
