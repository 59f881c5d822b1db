/** Translates between Compare's route and the kernels and inputs that it selects. */
import type { InputChoice } from '../../analysis/compare/inputs';
import type { ComparisonRow } from '../../analysis/compare/survey';
import { Catalog } from '../../catalog/catalog';
import { DEFAULT_JOB, findJob, type Job, pickedJob } from '../../catalog/jobs';
import type { Kernel } from '../../catalog/model/kernel';
import { OPERATIONS } from '../../catalog/operations/registry';
import { type CompareRoute, exploreRoute, type ExploreRoute } from '../../routes/route';
import type { Request } from '../../run/execute';
import { figuresOf, type Manifest } from '../../run/manifest';

export const jobAt = ({ job, kernels }: CompareRoute, catalog: Catalog): Job =>
  kernels ? pickedJob(kernels.map(catalog.get)) : (findJob(job) ?? DEFAULT_JOB);

export const inputChoiceAt = ({ seed, inputs = {}, keepsNonce }: CompareRoute): InputChoice => ({
  seed,
  typed: inputs,
  keepsNonce,
});

/**
 * The route to other kernels in the same view. Their examples differ, so it sets a seed, which gives them shared
 * inputs.
 */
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

/** The route to the same run in Explore. Inputs that equal the example's are left out, to keep the link short. */
export function exploreRouteFor(kernel: Kernel, inputs: Request['inputs'] = {}): ExploreRoute {
  const { example, operation } = kernel;
  // A signature keeps all its inputs, since a k that is left out would be derived by RFC 6979.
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

/** Sorts by the examples' cycles. Those are known before anything runs, so rows do not move as results arrive. */
export const fastestFirst = (kernels: readonly Kernel[], manifest?: Manifest): Kernel[] =>
  kernels.toSorted((a, b) =>
    manifest ? figuresOf(manifest, a).exampleCycles - figuresOf(manifest, b).exampleCycles : 0,
  );
