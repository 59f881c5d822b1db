/** What a place in Compare stands for. */
import type { ComparisonRow } from '../../analysis/compare/survey';
import type { InputChoice } from '../../analysis/compare/inputs';
import { BUILT_IN } from '../../catalog/catalog';
import { DEFAULT_JOB, findJob, type Job, pickedJob } from '../../catalog/jobs';
import type { Kernel } from '../../catalog/model/kernel';
import { OPERATIONS } from '../../catalog/operations/registry';
import { type CompareRoute, exploreRoute, type ExploreRoute } from '../../routes/route';
import type { Request } from '../../run/execute';
import { figuresOf, type Manifest } from '../../run/manifest';

export const jobAt = ({ job, kernels }: CompareRoute, catalog = BUILT_IN): Job =>
  kernels ? pickedJob(kernels.map(catalog.get)) : (findJob(job) ?? DEFAULT_JOB);

export const inputChoiceAt = ({ seed, inputs = {}, keepsNonce }: CompareRoute): InputChoice => ({
  seed,
  typed: inputs,
  keepsNonce,
});

/** Other kernels, in the same view. Each has its own example, so these start on a seed, which they can share. */
export const withSelection = (
  { seed = 1, inputs, view, metric, sort, showsInputs }: CompareRoute,
  choice: Pick<CompareRoute, 'job' | 'kernels'>,
): CompareRoute => ({
  screen: 'compare',
  ...choice,
  seed,
  inputs,
  view,
  metric,
  sort,
  showsInputs,
});

/** The same run in Explore. Links leave out the example's values. */
export function exploreRouteFor(kernel: Kernel, inputs: Request['inputs'] = {}): ExploreRoute {
  const { example, operation } = kernel;
  // A signature's k would otherwise be derived.
  if (OPERATIONS[operation].hasNonce) return { ...exploreRoute(kernel), inputs };
  return {
    ...exploreRoute(kernel),
    inputs: Object.fromEntries(Object.entries(inputs).filter(([name, value]) => value !== example[name])),
  };
}

/** A comparison that includes a user kernel is about that kernel, so the screens put it first. */
export const userKernelAmong = (kernels: readonly Kernel[]): Kernel | undefined =>
  kernels.find(({ build }) => build);

export const entryOf = (entries: readonly ComparisonRow[], { id }: Kernel): ComparisonRow | undefined =>
  entries.find(({ kernel }) => kernel === id);

/** By their examples, which are known before anything runs, so that nothing moves as results come in. */
export const fastestFirst = (kernels: readonly Kernel[], manifest?: Manifest): Kernel[] =>
  kernels.toSorted((a, b) =>
    manifest ? figuresOf(manifest, a).exampleCycles - figuresOf(manifest, b).exampleCycles : 0,
  );
