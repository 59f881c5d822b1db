/** The page's side of the Lab's worker. */
import type { ProgramSource } from '../../../analysis/base/source';
import type { Kernel } from '../../../catalog/model/kernel';
import type { Build } from '../../../catalog/user/build';
import { kernelOfBuild } from '../../../catalog/user/kernel';
import { remapBreakpoints } from '../../../lab/breakpoints';
import type { Verdict } from '../../../lab/verdict/verdict';
import { problemText } from '../../../lab/verdict/wording';
import type { Work } from '../../../lab/work';
import { programOfBuild } from '../../../run/asset-loader';
import { currentCatalog, updateCatalog } from '../catalog';
import { WorkerPool } from '../jobs/worker-pool';
import { forgetRoutesOf } from '../navigation';
import { works } from './saved-works';
import type { LabService } from './worker';

export const labWorkers = new WorkerPool<LabService>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

export function codeOf(kernel: Kernel | undefined): ProgramSource | undefined {
  const build = kernel?.build;
  return build && { program: programOfBuild(build), sources: build.sources };
}

const inputsOfBuild = ({ source, description, name }: Work): unknown[] => [source, description, name];

/** The two works differ in nothing that a build reads. A work that another tab saved is equal, but is another object. */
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

/** Makes a build the one that all screens show, and keeps the breakpoints at their lines. */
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

/** Keeps the verdict with the build that it is about, unless that has been replaced meanwhile. */
export function recordVerdict(kernel: Kernel, verdict: Verdict): void {
  if (currentCatalog().find(kernel.id) === kernel)
    updateCatalog((catalog) => catalog.with(kernel, { problem: problemText(verdict) }));
}
