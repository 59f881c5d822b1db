/** The page's side of the Lab's worker. */
import type { Code } from '../../analysis/source';
import { findKernel } from '../../catalog/catalog';
import type { Kernel } from '../../catalog/kernel';
import { carriedOver } from '../../lab/breakpoints';
import type { Work } from '../../lab/work';
import { adopt } from '../../run/adopt';
import { type Build, buildOf, ownProgramOf } from '../../run/own';
import { Workers } from '../shared/workers';
import { useEngine } from '../shell/engine';
import { forgetPlacesOf } from '../shell/navigation';
import { works } from './store/page-works';
import type { Service, Setting } from './worker';

export const workers = new Workers<Service>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

export const setting = (): Setting => ({ base: document.baseURI, engine: useEngine.getState() });

export function codeOf(kernel: Kernel | undefined): Code | undefined {
  const [program, build] = kernel ? [ownProgramOf(kernel), buildOf(kernel)] : [];
  return program && build && { program, sources: build.sources };
}

/** Makes a build the one that all screens show, and keeps the breakpoints at their lines. */
export function takeBuild(build: Build): Kernel {
  const { id, description } = build;
  const old = findKernel(id);
  const kernel = adopt(build);
  if (old && JSON.stringify(buildOf(old)?.description) !== JSON.stringify(description)) forgetPlacesOf(id);
  const [before, after] = [old, kernel].map(codeOf);
  const { breakpoints = [] } = works.get(id) ?? {};
  const moved = before && after ? carriedOver(breakpoints, before, after) : breakpoints;
  if (moved.join() !== breakpoints.join()) works.derive(id, { breakpoints: moved });
  return kernel;
}

/** For another screen. Throws if the work cannot be built. */
export async function buildWork(id: string, work: Work): Promise<void> {
  const { build, message, problems } = await workers.do(new AbortController().signal, (service) =>
    service.build(setting(), id, work),
  );
  if (!build)
    throw new Error(
      `“${work.name}” does not build (${message ?? problems?.[0].message}); open it in the Lab`,
    );
  takeBuild(build);
}
