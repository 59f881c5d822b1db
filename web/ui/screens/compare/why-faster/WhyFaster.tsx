import type { JSX } from 'react';
import { differenceOf } from '../../../../analysis/compare/difference';
import { referenceTo } from '../../../../analysis/compare/survey';
import { rankedOperationOf, USER_GROUP } from '../../../../catalog/groups';
import { findJob, jobOf, taskOf, WHOLE_CATALOGUE } from '../../../../catalog/jobs';
import type { Kernel } from '../../../../catalog/model/kernel';
import { groupBy } from '../../../../lib/collections';
import { messageOf } from '../../../../lib/errors';
import { memoize } from '../../../../lib/memoize';
import type { Manifest } from '../../../../run/manifest';
import type { Run } from '../../../../run/run';
import { Verdict } from '../../../kit/Verdict';
import { useCatalog } from '../../../state/catalog';
import { fastestFirst, inputChoiceAt, userKernelAmong } from '../../../state/compare-selection';
import { RunProgress } from '../../../state/jobs/RunProgress';
import { cacheKey } from '../../../state/jobs/cache';
import { runInWorker } from '../../../state/jobs/runner';
import { useJob } from '../../../state/jobs/useJob';
import { pushRoute, useNavigation } from '../../../state/navigation';
import { useSavedKernels } from '../../../state/user-kernels/useSavedKernels';
import type { CompareViewProps } from '../Inputs';
import { workerBench } from '../jobs';
import { CycleDifferences } from './CycleDifferences';
import { SideBySide } from './SideBySide';
import './why-faster.css';

const GROUPS = [...groupBy(WHOLE_CATALOGUE.kernels, jobOf)];

const differenceBetween = memoize((first: Run, second: Run) => differenceOf([first, second]));

/**
 * The two kernels to compare by default. The first is the user kernel, or else the fastest for the first kernel's
 * job. The second is its nearest rival, preferably among the selected kernels.
 */
function defaultPair(kernels: readonly Kernel[], manifest?: Manifest): Kernel[] {
  const [fastest, ...rivals] = fastestFirst(
    kernels.filter((kernel) => jobOf(kernel) === jobOf(kernels[0])),
    manifest,
  );
  const others = [
    ...rivals.filter((kernel) => rankedOperationOf(kernel) === rankedOperationOf(fastest)),
    ...kernels,
    ...jobOf(fastest).kernels,
    ...(findJob(taskOf(fastest).id)?.kernels ?? []),
  ];
  const first = userKernelAmong(kernels) ?? fastest;
  return [first, [fastest, ...others].find((kernel) => kernel !== first) ?? fastest];
}

function KernelSelect({
  label,
  value,
  onChange,
}: {
  label: string;
  value: Kernel;
  onChange(id: string): void;
}): JSX.Element {
  const catalog = useCatalog();
  const { userKernels } = catalog;
  const userGroup = userKernels.length > 0 ? [[{ question: USER_GROUP }, userKernels] as const] : [];
  return (
    <select aria-label={label} value={value.id} onChange={(event) => onChange(event.target.value)}>
      {[...userGroup, ...GROUPS].map(([job, kernels]) => (
        <optgroup key={job.question} label={job.question}>
          {kernels.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

export function WhyFaster({ route, job }: CompareViewProps): JSX.Element {
  const catalog = useCatalog();
  const manifest = useNavigation((state) => state.manifest);
  useSavedKernels();
  const pair = route.pair?.map(catalog.get) ?? defaultPair(job.kernels, manifest);
  const ids = pair.map(({ id }) => id);
  const setting = inputChoiceAt(route);
  // The inputs are planned for the whole job, so that the two kernels get the same inputs as in Results.
  const all = [...new Set([...job.kernels, ...pair])];
  const { result, ...state } = useJob(cacheKey(ids, all.map(referenceTo), setting), async (control) => {
    const trials = await workerBench(control.signal, catalog).plan(all.map(referenceTo), setting);
    const pairTrials = pair.map((kernel) => trials[all.indexOf(kernel)]);
    const runs: Run[] = [];
    for (const { request } of pairTrials)
      runs.push(
        await runInWorker(request, control).catch((error: unknown) => {
          throw new Error(`${catalog.labelOf(request.kernel)}: ${messageOf(error)}`, { cause: error });
        }),
      );
    return {
      runs,
      notes: pairTrials.flatMap(({ request, notes }) =>
        notes.map((note) => `${catalog.labelOf(request.kernel)} ${note}.`),
      ),
    };
  });
  const shown = state.status.kind === 'done' ? result : undefined;
  const difference = shown && differenceBetween(shown.runs[0], shown.runs[1]);
  const isRight = shown?.runs.every(({ matches }) => matches) ?? false;
  const choose = (next: string[]): void =>
    pushRoute({ ...route, pair: next, cursor: undefined, speed: undefined });

  return (
    <>
      <div className="space-between">
        <div className="controls pair">
          <KernelSelect label="First kernel" value={pair[0]} onChange={(id) => choose(ids.with(0, id))} />
          against
          <KernelSelect label="Second kernel" value={pair[1]} onChange={(id) => choose(ids.with(1, id))} />
        </div>
        <RunProgress kernel={pair} state={state} />
        {shown && !pair.some((kernel) => catalog.verdictOn(kernel)?.problem) && (
          <Verdict ok={isRight}>
            {isRight ? 'Both agree with the reference' : 'The reference disagrees'}
          </Verdict>
        )}
      </div>
      {shown?.notes.map((note) => (
        <p key={note} className="muted">
          {note}
        </p>
      ))}
      {shown && difference && (
        <>
          <CycleDifferences kernels={pair} difference={difference} seed={route.seed} />
          <SideBySide route={{ ...route, pair: ids }} runs={shown.runs} />
        </>
      )}
    </>
  );
}
