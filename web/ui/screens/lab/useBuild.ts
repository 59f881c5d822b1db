import { useMemo, useState } from 'react';
import type { Kernel } from '../../../catalog/model/kernel';
import { withGuesses } from '../../../lab/starts';
import type { Verdict } from '../../../lab/verdict/verdict';
import type { Source, Work } from '../../../lab/work';
import { jobContext } from '../../state/jobs/context';
import { type JobState, useJob } from '../../state/jobs/useJob';
import { recordVerdict } from '../../state/proofs/verdicts';
import { registerBuild, labWorkers } from '../../state/user-kernels/builds';
import { works } from '../../state/user-kernels/saved-works';
import type { BuildOutcome } from '../../state/user-kernels/worker';

/** A build starts when the user has stopped typing for this long. */
const DEBOUNCE_MS = 300;

export interface BuildState extends JobState {
  /** The outcome of the latest build, and whether it belongs to the present version of the work. */
  outcome?: BuildOutcome;
  isCurrent: boolean;
  /** The last kernel that built successfully, and its source. */
  kernel?: Kernel;
  builtFrom?: Source;
  /** The latest verdict, and the kernel that it is about. */
  judged?: { verdict: Verdict; kernel: Kernel };
}

/** Fills in the likeliest entry point and operation from a build, if the user has not described the kernel yet. */
function guessDescription(id: string, { description, source }: Work, { entries }: BuildOutcome): void {
  const guessed = withGuesses(description, entries ?? []);
  const now = works.get(id);
  if (!description.entry && guessed.entry && now?.source === source && now.description === description)
    works.changeAfterBuild(id, { description: guessed });
}

function recordOriginalCost(id: string, { source, description }: Work, { isRight, cost }: Verdict): void {
  const now = works.get(id);
  if (!isRight || !cost || now?.original || now?.description !== description || source.kind === 'generator')
    return;
  const { cycles, flashBytes, stackBytes } = cost;
  works.changeAfterBuild(id, { original: { cycles, flashBytes, stackBytes } });
}

/** Builds and checks a work in a worker, whenever the work changes. */
export function useBuild(id: string, work: Work): BuildState {
  const { source, description, name } = work;
  // The key is a new object after every edit. A work that is edited back must be built again, since another build
  // has replaced its entry in the catalogue meanwhile.
  const key = useMemo(() => ({ source, description, name }), [source, description, name]);
  const [latest, setLatest] = useState<
    Pick<BuildState, 'outcome' | 'kernel' | 'builtFrom' | 'judged'> & { key?: object }
  >({});
  const state = useJob(key, async ({ signal }) => {
    if (latest.key && source.kind !== 'generator')
      await new Promise((resolve) => setTimeout(resolve, DEBOUNCE_MS));
    await labWorkers.run(signal, async (service) => {
      const outcome = await service.build(jobContext(), id, work);
      if (signal.aborted) return;
      const kernel = outcome.build && registerBuild(outcome.build, work);
      setLatest((old) => ({ ...old, key, outcome, ...(kernel && { kernel, builtFrom: work.source }) }));
      guessDescription(id, work, outcome);
      const verdict = kernel && (await service.judge(jobContext()));
      if (!verdict || signal.aborted) return;
      recordVerdict(kernel, verdict);
      setLatest((old) => ({ ...old, judged: { verdict, kernel } }));
      recordOriginalCost(id, work, verdict);
    });
    signal.throwIfAborted(); // Otherwise a cancelled job would count as done.
  });
  return { ...state, ...latest, isCurrent: latest.key === key };
}
