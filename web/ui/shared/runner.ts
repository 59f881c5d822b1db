/** The page's side of the worker. */
import { proxy, type Remote, wrap } from 'comlink';
import type { Request } from '../../run/execute';
import { fetchFrom, Library } from '../../run/library';
import { openRun, type Run } from '../../run/run';
import type { Search, Service } from '../../run/worker';

export const library = new Library(fetchFrom(document.baseURI));

export interface Control {
  signal: AbortSignal;
  onProgress?(cycle: number): void;
}

/** Workers with nothing to do. They keep the firmware that they have loaded. */
const idle: { worker: Worker; service: Remote<Service> }[] = [];

function startWorker(): (typeof idle)[number] {
  const worker = new Worker(new URL('../../run/worker.ts', import.meta.url), { type: 'module' });
  return { worker, service: wrap<Service>(worker) };
}

/** A run never yields, so cancelling ends its worker. */
async function inWorker<T>(signal: AbortSignal, job: (service: Remote<Service>) => Promise<T>): Promise<T> {
  signal.throwIfAborted();
  const hired = idle.pop() ?? startWorker();
  const listeners = new AbortController();
  const stopped = new Promise<never>((_, reject) => {
    const stop = (reason: string) => (): void => reject(new Error(reason));
    signal.addEventListener('abort', stop('cancelled'), { signal: listeners.signal });
    hired.worker.addEventListener('error', stop('the simulator could not be started'), {
      signal: listeners.signal,
    });
  });
  try {
    const result = await Promise.race([job(hired.service), stopped]);
    idle.push(hired);
    return result;
  } catch (error) {
    hired.worker.terminate();
    throw error;
  } finally {
    listeners.abort();
  }
}

/** Progress travels apart from the result, and so could otherwise arrive after it. */
async function withProgress<T>(
  { signal, onProgress }: Control,
  job: (service: Remote<Service>, report: (cycle: number) => void) => Promise<T>,
): Promise<T> {
  let isOver = false;
  const report = proxy((cycle: number) => (isOver ? undefined : onProgress?.(cycle)));
  try {
    return await inWorker(signal, (service) => job(service, report));
  } finally {
    isOver = true;
  }
}

export async function runInWorker(request: Request, control: Control): Promise<Run> {
  const result = await withProgress(control, (service, report) =>
    service.run(document.baseURI, request, report),
  );
  return openRun(library, result);
}

export const searchInWorker = (search: Search, control: Control): Promise<number | undefined> =>
  withProgress(control, (service, report) => service.search(document.baseURI, search, report));
