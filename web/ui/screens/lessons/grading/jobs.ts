/** Sends the lessons' runs and grading to their worker. */
import type { Remote } from 'comlink';
import type { Lesson, Step } from '../../../../lessons/lesson';
import { type JobResults, useJob } from '../../../state/jobs/useJob';
import { WorkerPool } from '../../../state/jobs/worker-pool';
import type { StepRequest, LessonService } from './worker';

const workers = new WorkerPool<LessonService>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

/** Jobs are queued and never terminated, so that one worker runs them all and keeps its cache of runs. */
let queue: Promise<unknown> = Promise.resolve();

type StepJob<T> = (service: Remote<LessonService>, request: StepRequest) => Promise<T>;

/** @param delayMs a delay during which the job can still be cancelled, so that a newer one replaces it */
export async function runStepJob<T>(
  about: { lesson: Lesson; step: Step },
  stepJob: StepJob<T>,
  signal: AbortSignal,
  delayMs = 0,
): Promise<T> {
  await new Promise((resolve) => setTimeout(resolve, delayMs));
  const job = queue.then(() => {
    signal.throwIfAborted();
    return workers.run(new AbortController().signal, (service) =>
      stepJob(service, { base: document.baseURI, ...about }),
    );
  });
  queue = job.catch(() => {});
  return job;
}

/** Runs a job for a step, and again whenever `name` changes. The component needs a React key for each step. */
export const useStepJob = <T>(
  about: { lesson: Lesson; step: Step },
  name: string,
  ask: StepJob<T>,
): JobResults<T> => useJob(`${name} ${about.lesson.source}`, ({ signal }) => runStepJob(about, ask, signal));
