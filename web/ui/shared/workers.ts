/** The workers in which long jobs run. */
import { type Remote, wrap } from 'comlink';
import type { Service } from '../../run/worker';

/**
 * A job never yields, so only the end of its worker stops it. That would lose the worker's translated code,
 * so a cancelled job first gets this long to finish. The next job waits for it.
 */
const GRACE_MS = 400;

interface Hired {
  worker: Worker;
  service: Remote<Service>;
}

const idle: Hired[] = [];
/** Settles when the last job to be cancelled has finished, or has been ended. */
let cancelledJob: Promise<unknown> | undefined;

function startWorker(): Hired {
  const worker = new Worker(new URL('../../run/worker.ts', import.meta.url), { type: 'module' });
  return { worker, service: wrap<Service>(worker) };
}

/** A cancelled job still gives its result if that comes within the grace. */
export async function inWorker<T>(
  signal: AbortSignal,
  job: (service: Remote<Service>) => Promise<T>,
): Promise<T> {
  if (idle.length === 0) await cancelledJob;
  signal.throwIfAborted();
  const hired = idle.pop() ?? startWorker();
  const listeners = new AbortController();
  let timer: number | undefined;

  const outcome = new Promise<T>((resolve, reject) => {
    const end = (reason: string): void => {
      hired.worker.terminate();
      reject(new Error(reason));
    };
    const cancel = (): void => {
      cancelledJob = outcome.catch(() => {});
      timer = window.setTimeout(() => end('cancelled'), GRACE_MS);
    };
    signal.addEventListener('abort', cancel, { signal: listeners.signal });
    hired.worker.addEventListener('error', () => end('the simulator could not be started'), {
      signal: listeners.signal,
    });
    job(hired.service)
      .finally(() => idle.push(hired))
      .then(resolve, reject);
  });
  try {
    return await outcome;
  } finally {
    listeners.abort();
    clearTimeout(timer);
  }
}
