/**
 * Builds user kernels in the background for the screens other than the Lab. A screen gets a user kernel only once it
 * has been built from the latest version of its work, and has been checked.
 */
import type { Work } from '../../../lab/work';
import { messageOf } from '../../../lib/errors';
import { USER_KERNEL_ID } from '../../../routes/lab-url';
import { currentCatalog, updateCatalog, useCatalog } from '../catalog';
import { forgetRoutesOf, revalidateRoute, urlOf, useNavigation } from '../navigation';
import { buildInWorker, haveSameBuildInputs, isBuiltFrom, judgeInWorker } from './builds';
import { works, worksLoaded } from './saved-works';
import { type UserKernelStatus, useUserKernels } from './status';
import type { BuildOutcome } from './worker';

export const NOT_SAVED_HERE =
  'this kernel is not saved in this browser; ask its author for a link from the Share button, which includes the kernel';

/** The latest build of each work that was started outside the Lab. */
const buildsById = new Map<
  string,
  { work: Work; stop: AbortController; done: Promise<void>; problem?: string }
>();

const problemOf = ({ message, problems = [] }: BuildOutcome): string =>
  message ?? `${problems[0].file}:${problems[0].line}: ${problems[0].message}`;

/** Builds and checks a work. Returns the error message if it does not build. */
async function buildAndJudge(id: string, work: Work, signal: AbortSignal): Promise<string | undefined> {
  const outcome = await buildInWorker(id, work, signal);
  if (!outcome.build) return problemOf(outcome);
  await judgeInWorker(outcome.build, work, signal);
  return undefined;
}

export function statusOf(id: string): UserKernelStatus {
  const [work, kernel, attempt] = [works.get(id), currentCatalog().find(id), buildsById.get(id)];
  if (!work) {
    const deleted = works.state.getState().trash.find((entry) => entry.id === id);
    const problem = deleted ? 'it is in the Lab’s trash' : NOT_SAVED_HERE;
    return { id, name: deleted?.work.name ?? id, state: 'unavailable', problem };
  }
  const { name } = work;
  const verdict = kernel && isBuiltFrom(kernel, work) ? currentCatalog().verdictOn(kernel) : undefined;
  if (verdict) return { id, name, state: verdict.problem ? 'fails' : 'passes', problem: verdict.problem };
  if (attempt?.problem && haveSameBuildInputs(attempt.work, work))
    return { id, name, state: 'unavailable', problem: `it does not build (${attempt.problem})` };
  return { id, name, state: 'building' };
}

function stopBuilding(id: string): void {
  buildsById.get(id)?.stop.abort();
  buildsById.delete(id);
}

/** Builds and checks a work, unless that is already done or under way. */
export async function ensureBuilt(id: string): Promise<UserKernelStatus> {
  const work = works.get(id);
  if (!work || statusOf(id).state !== 'building') return statusOf(id);
  const running = buildsById.get(id);
  if (!running || !haveSameBuildInputs(running.work, work)) {
    stopBuilding(id);
    const stop = new AbortController();
    const finish = (problem: string | undefined): void => {
      if (stop.signal.aborted) return;
      if (problem) buildsById.set(id, { work, stop, done, problem });
      else buildsById.delete(id);
      // The route's inputs may not suit what the kernel now computes.
      if (!problem && idsOnScreen().includes(id)) revalidateRoute();
      syncBuilds();
    };
    const done = buildAndJudge(id, work, stop.signal).catch(messageOf).then(finish);
    buildsById.set(id, { work, stop, done });
  }
  await buildsById.get(id)?.done;
  return statusOf(id);
}

/** The ids of the user kernels on screen. In the Lab there are none to build here, since the Lab builds its own work. */
function idsOnScreen(): string[] {
  const { route, isOpening } = useNavigation.getState();
  return isOpening || route.screen === 'lab' ? [] : [...new Set(urlOf(route).match(USER_KERNEL_ID))];
}

function syncBuilds(): void {
  const { route } = useNavigation.getState();
  const ids = idsOnScreen();
  if (route.screen === 'lab' && route.work) stopBuilding(route.work);
  for (const { id } of currentCatalog().userKernels) {
    if (works.get(id) || ids.includes(id)) continue;
    forgetRoutesOf(id);
    updateCatalog((catalog) => catalog.without(id));
  }
  const statuses = ids.map(statusOf);
  if (JSON.stringify(statuses) !== JSON.stringify(useUserKernels.getState()))
    useUserKernels.setState(statuses, true);
  for (const id of ids) void ensureBuilt(id);
}

void worksLoaded.then(() => {
  works.state.subscribe(syncBuilds);
  useNavigation.subscribe(syncBuilds);
  // A proof may refute a kernel that has passed its tests.
  useCatalog.subscribe(() => queueMicrotask(syncBuilds));
});
