/** Reading and changing the place that Leaks is at. */
import { FIRST_SETTINGS, type TraceSettings } from '../../../analysis/leaks/settings';
import type { Kernel } from '../../../catalog/model/kernel';
import { kernelNamed } from '../../../run/execute';
import type { Run } from '../../../run/run';
import { adjust, go, useNavigation } from '../../state/navigation';
import { type ExplorePlace, explorePlace, type LeaksPlace, leaksPlace } from '../../../routes/route';

export interface ViewProps {
  place: LeaksPlace;
  run: Run;
}

const current = (): LeaksPlace => useNavigation.getState().last.leaks;

export const adjustPlace = (change: Partial<LeaksPlace>): void => adjust({ ...current(), ...change });

/** A change that Back undoes. */
export const changePlace = (change: Partial<LeaksPlace>): void => go({ ...current(), ...change });

export const settingsAt = ({ model, noise, seed }: LeaksPlace): TraceSettings => ({
  model: model ?? FIRST_SETTINGS.model,
  sigma: noise ?? FIRST_SETTINGS.sigma,
  seed: seed ?? FIRST_SETTINGS.seed,
});

/** The same run in Explore. */
export const exploring = (
  { kernel, params, inputs, raw, cursor }: LeaksPlace,
  at = cursor,
): ExplorePlace => ({
  ...explorePlace(kernel),
  params,
  inputs,
  raw,
  cursor: at,
});

/** Another kernel, seen in the same way. Kernels for one job on one curve keep the inputs, so that they can be compared. */
export function withKernel(place: LeaksPlace, id: string): LeaksPlace {
  const [before, after] = [place.kernel, id].map(kernelNamed);
  const { view, seed, model, noise, params } = place;
  const namesOf = ({ inputs }: Kernel): string => inputs.map(({ name }) => name).join();
  const isAlike =
    before.family === after.family &&
    before.operation === after.operation &&
    namesOf(before) === namesOf(after);
  const inputs = isAlike && !place.raw && !after.params ? { inputs: place.inputs, other: place.other } : {};
  return { ...leaksPlace(id), view, seed, model, noise, params: after.params && params, ...inputs };
}
