/** The Lab's worker pools, and the registering of their builds in the page's catalogue. */
import type { ProgramSource } from '../../../analysis/base/source';
import type { Kernel } from '../../../catalog/model/kernel';
import type { Build } from '../../../catalog/user/build';
import { kernelOfBuild } from '../../../catalog/user/kernel';
import { remapBreakpoints } from '../../../lab/breakpoints';
import type { Verdict } from '../../../lab/verdict/verdict';
import type { Work } from '../../../lab/work';
import { programOfBuild } from '../../../run/asset-loader';
import { currentCatalog, updateCatalog } from '../catalog';
import { jobContext } from '../jobs/context';
import { WorkerPool } from '../jobs/worker-pool';
import { forgetRoutesOf } from '../navigation';
import { recordVerdict } from '../proofs/verdicts';
import { works } from './saved-works';
import type { BuildOutcome, LabService } from './worker';

const createWorker = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** A new worker takes several times as long over a build as one that has warmed up, so a cancelled build is waited for. */
const BUILD_GRACE_MS = 1000;

export const labWorkers = new WorkerPool<LabService>(createWorker, BUILD_GRACE_MS);

/** A verdict may take seconds. It has workers of its own, so that the next edit's build never waits for it. */
const verdictWorkers = new WorkerPool<LabService>(createWorker);

export const buildInWorker = (id: string, work: Work, signal: AbortSignal): Promise<BuildOutcome> =>
  labWorkers.run(signal, (service) => service.build(jobContext(), id, work));

export function codeOf(kernel: Kernel | undefined): ProgramSource | undefined {
  const build = kernel?.build;
  return build && { program: programOfBuild(build), sources: build.sources };
}

const inputsOfBuild = ({ source, description, name }: Work): unknown[] => [source, description, name];

/** Whether two works would build alike. It compares by value, since a work that another tab saved is another object. */
export function haveSameBuildInputs(a: Work, b: Work): boolean {
  const others = inputsOfBuild(b);
  return inputsOfBuild(a).every(
    (one, i) => one === others[i] || JSON.stringify(one) === JSON.stringify(others[i]),
  );
}

const builtFrom = new WeakMap<Kernel, Work>();

export function isBuiltFrom(kernel: Kernel, work: Work): boolean {
  const earlier = builtFrom.get(kernel);
  if (!earlier || !haveSameBuildInputs(earlier, work)) return false;
  builtFrom.set(kernel, work); // The next comparison then finds the same objects, and is quick.
  return true;
}

/** Puts a build into the catalogue for all screens, and moves its breakpoints so that they stay on their source lines. */
export function registerBuild(build: Build, work: Work): Kernel {
  const { id, description } = build;
  const old = currentCatalog().find(id);
  const kernel = kernelOfBuild(build);
  updateCatalog((catalog) => catalog.with(kernel));
  builtFrom.set(kernel, work);
  if (old && JSON.stringify(old.build?.description) !== JSON.stringify(description)) forgetRoutesOf(id);
  const [before, after] = [old, kernel].map(codeOf);
  const { breakpoints = [] } = works.get(id) ?? {};
  const moved = before && after ? remapBreakpoints(breakpoints, before, after) : breakpoints;
  if (moved.join() !== breakpoints.join()) works.changeAfterBuild(id, { breakpoints: moved });
  return kernel;
}

export interface Judged {
  verdict: Verdict;
  kernel: Kernel;
}

/** Judges a build in a worker, and puts it into the catalogue with its leaks and its verdict. */
export async function judgeInWorker(build: Build, work: Work, signal: AbortSignal): Promise<Judged> {
  const { verdict, figures } = await verdictWorkers.run(signal, (service) => {
    const stop = (): void => void service.stopJudging();
    signal.addEventListener('abort', stop);
    return service.judge(jobContext(), build).finally(() => signal.removeEventListener('abort', stop));
  });
  signal.throwIfAborted();
  const kernel = registerBuild({ ...build, figures }, work);
  recordVerdict(kernel, verdict);
  return { verdict, kernel };
}
