import { useMemo, useState } from 'react';
import type { Kernel } from '../../../catalog/model/kernel';
import { isEditable, type Source, type Work } from '../../../lab/work';
import { sum } from '../../../lib/collections';
import type { Run } from '../../../run/run';
import { receiveRun } from '../../state/jobs/runner';
import { type JobState, useJob } from '../../state/jobs/useJob';
import { buildInWorker, type Judged, judgeInWorker, registerBuild } from '../../state/user-kernels/builds';
import { works } from '../../state/user-kernels/saved-works';
import type { BuildOutcome } from '../../state/user-kernels/worker';

/** An edit is built and its run is shown at once. Errors and tests wait this long, since the user may be in the middle of a word. */
const PAUSE_MS = 300;

/** A source with more characters takes too long to build between two keystrokes, so its build waits for the pause. */
const LONG_SOURCE = 100_000;

const isLong = (source: Source): boolean =>
  !isEditable(source) || sum(source.files.map(({ text }) => text.length)) > LONG_SOURCE;

const sleep = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

export interface BuildState extends JobState {
  /** The outcome of the latest build, and whether it belongs to the present version of the work. */
  outcome?: BuildOutcome;
  isCurrent: boolean;
  /** The last kernel that built successfully, its source, and its run on the example. */
  kernel?: Kernel;
  builtFrom?: Source;
  example?: Run;
  /** The latest verdict, and the kernel that it is about. */
  judged?: Judged;
}

/** Fills in what the user has not described yet. A guess that would replace their choice is only offered. */
function fillInGuess(id: string, { description, source }: Work, { guess }: BuildOutcome): void {
  const now = works.get(id);
  const isOpen = !description.entry || !description.as;
  if (guess && isOpen && now?.source === source && now.description === description)
    works.changeAfterBuild(id, { description: guess });
}

function recordOriginalCost(id: string, { source, description }: Work, { verdict, kernel }: Judged): void {
  const { isRight, cost } = verdict;
  const now = works.get(id);
  if (!isRight || !cost || now?.original || now?.description !== description || source.kind === 'generator')
    return;
  const { cycles, flashBytes, stackBytes } = cost;
  const fieldKernels = kernel.build?.curveProgram?.fieldKernels;
  works.changeAfterBuild(id, { original: { cycles, flashBytes, stackBytes, fieldKernels } });
}

/** Builds and checks a work in a worker, whenever the work changes. */
export function useBuild(id: string, work: Work): BuildState {
  const { source, description, name } = work;
  // The key is a new object after every edit. A work that is edited back must be built again, since another build
  // has replaced its entry in the catalogue meanwhile.
  const key = useMemo(() => ({ source, description, name }), [source, description, name]);
  const [latest, setLatest] = useState<
    Pick<BuildState, 'outcome' | 'kernel' | 'builtFrom' | 'example' | 'judged'> & { key?: object }
  >({});
  const state = useJob(key, async ({ signal }) => {
    const isTyping = latest.key !== undefined && source.kind !== 'generator';
    if (isTyping && isLong(source)) await sleep(PAUSE_MS);
    const { example: packed, ...outcome } = await buildInWorker(id, work, signal);
    const { build } = outcome;
    signal.throwIfAborted();
    if (build && packed) {
      const kernel = registerBuild(build, work);
      const example = await receiveRun(packed, kernel);
      signal.throwIfAborted();
      setLatest((old) => ({ ...old, key, outcome, kernel, builtFrom: source, example }));
    }
    if (isTyping && !isLong(source)) await sleep(PAUSE_MS);
    signal.throwIfAborted();
    setLatest((old) => ({ ...old, key, outcome }));
    fillInGuess(id, work, outcome);
    if (!build) return;
    const judged = await judgeInWorker(build, work, signal);
    setLatest((old) => ({ ...old, judged }));
    recordOriginalCost(id, work, judged);
  });
  return { ...state, ...latest, isCurrent: latest.key === key };
}
