/** The page's side of the lessons' worker. */
import type { Remote } from 'comlink';
import type { Lesson, Step } from '../../../../lessons/lesson';
import { type JobResults, useJob } from '../../../state/jobs/useJob';
import { WorkerPool } from '../../../state/jobs/worker-pool';
import type { Asked, Service } from './worker';

const workers = new WorkerPool<Service>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

/** Jobs take turns and are never cut short, so that one worker does them all and keeps their runs. */
let queue: Promise<unknown> = Promise.resolve();

type Ask<T> = (service: Remote<Service>, asked: Asked) => Promise<T>;

/** @param waitMs a pause in which a newer job may take this one's place */
export async function askWorker<T>(
  about: { lesson: Lesson; step: Step },
  ask: Ask<T>,
  signal: AbortSignal,
  waitMs = 0,
): Promise<T> {
  await new Promise((resolve) => setTimeout(resolve, waitMs));
  const job = queue.then(() => {
    signal.throwIfAborted();
    return workers.do(new AbortController().signal, (service) =>
      ask(service, { base: document.baseURI, ...about }),
    );
  });
  queue = job.catch(() => {});
  return job;
}

/** Asks the worker about a step, and again whenever `name` changes. The component must have a key for each step. */
export const useAttempt = <T>(
  about: { lesson: Lesson; step: Step },
  name: string,
  ask: Ask<T>,
): JobResults<T> => useJob(`${name} ${about.lesson.source}`, ({ signal }) => askWorker(about, ask, signal));
