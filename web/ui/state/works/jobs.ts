/** The page's side of the Lab's worker. */
import type { ProgramSource } from '../../../analysis/base/source';
import { findKernel } from '../../../catalog/catalog';
import type { Kernel } from '../../../catalog/model/kernel';
import { carriedOver } from '../../../lab/breakpoints';
import type { Work } from '../../../lab/work';
import { adopt } from '../../../run/adopt';
import { type Build, buildOf, ownProgramOf } from '../../../run/own';
import { WorkerPool } from '../jobs/worker-pool';
import { useEngine } from '../engine';
import { forgetRoutesOf } from '../navigation';
import { works } from './page-works';
import type { Service, Setting } from './worker';

export const workers = new WorkerPool<Service>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

export const setting = (): Setting => ({ base: document.baseURI, engine: useEngine.getState() });

export function codeOf(kernel: Kernel | undefined): ProgramSource | undefined {
  const [program, build] = kernel ? [ownProgramOf(kernel), buildOf(kernel)] : [];
  return program && build && { program, sources: build.sources };
}

const inputsOfBuild = ({ source, description, name }: Work): unknown[] => [source, description, name];

/** The two works differ in nothing that a build reads. A work that another tab saved is equal, but is another object. */
export function buildsAlike(a: Work, b: Work): boolean {
  const others = inputsOfBuild(b);
  return inputsOfBuild(a).every(
    (one, i) => one === others[i] || JSON.stringify(one) === JSON.stringify(others[i]),
  );
}

const builtFrom = new WeakMap<Kernel, Work>();

export function isBuiltFrom(kernel: Kernel, work: Work): boolean {
  const earlier = builtFrom.get(kernel);
  if (!earlier || !buildsAlike(earlier, work)) return false;
  builtFrom.set(kernel, work); // The next comparison then finds the same objects, and is quick.
  return true;
}

/** Makes a build the one that all screens show, and keeps the breakpoints at their lines. */
export function takeBuild(build: Build, work: Work): Kernel {
  const { id, description } = build;
  const old = findKernel(id);
  const kernel = adopt(build);
  builtFrom.set(kernel, work);
  if (old && JSON.stringify(buildOf(old)?.description) !== JSON.stringify(description)) forgetRoutesOf(id);
  const [before, after] = [old, kernel].map(codeOf);
  const { breakpoints = [] } = works.get(id) ?? {};
  const moved = before && after ? carriedOver(breakpoints, before, after) : breakpoints;
  if (moved.join() !== breakpoints.join()) works.derive(id, { breakpoints: moved });
  return kernel;
}
