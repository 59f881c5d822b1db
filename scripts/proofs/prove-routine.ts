/** Proves a routine from its firmware image, with each way in which a caller may pass one buffer twice. */
import { attemptProof } from '../../web/analysis/proof/attempt';
import type { Findings } from '../../web/analysis/proof/findings';
import type { Kernel } from '../../web/catalog/model/kernel';
import type { Term } from '../../web/catalog/operations/operation';
import type { AssetLoader } from '../../web/run/asset-loader';
import { withCaller } from '../../web/run/caller';
import type { RoutineClaim } from './routines';

/** The buffer that each pointer argument names, as in ['a', 'a', 'b'] for a result that is written over a. */
export type Aliasing = string[];

/** Separate buffers; the result over each input; and, for a + b, also a + a, which the formulas use to double. */
export function aliasingsOf({ symbol, inputs }: RoutineClaim): Aliasing[] {
  const names = inputs.filter(({ passing }) => !passing).map(({ name }) => name);
  const isInPlace = inputs.some(({ argument }) => argument === 0);
  if (isInPlace) return [names];
  const doublings = symbol.includes('_add_') ? ['r', 'a'].map((result) => [result, 'a', 'a']) : [];
  return [...['r', ...names].map((result) => [result, ...names]), ...doublings];
}

function overlapOf(aliasing: Aliasing): Kernel['overlap'] {
  const isShared = (name: string): boolean => aliasing.indexOf(name) < aliasing.lastIndexOf(name);
  const input = aliasing.findIndex((name, argument) => argument > 0 && isShared(name));
  const [output, also] = [...aliasing.keys()].filter((i) => i !== input && aliasing[i] === aliasing[input]);
  return input < 0 ? undefined : { input, output, also };
}

/** By default there is no time limit, so every computer gets the same outcome. */
export async function proveRoutine(
  assets: AssetLoader,
  claim: RoutineClaim,
  aliasing: Aliasing,
  seconds = Infinity,
): Promise<Findings> {
  const { terms, ...stated } = claim;
  const bufferOf = new Map(claim.inputs.map(({ name, argument }) => [name, aliasing.at(argument) ?? name]));
  const kernel: Kernel = {
    ...stated,
    id: claim.symbol,
    title: claim.symbol,
    method: '',
    description: '',
    // The terms take the place of this operation's.
    operation: 'add',
    timing: 'constant',
    example: Object.fromEntries(claim.inputs.map(({ name }) => [name, 0n])),
    presets: [],
    inputs: claim.inputs.filter(({ name }) => bufferOf.get(name) === name),
    overlap: overlapOf(aliasing),
  };
  return attemptProof(kernel, withCaller(await assets.image(claim.image), claim.symbol), {
    seconds,
    terms: terms.map(([coefficient, ...names]): Term => [
      coefficient,
      ...names.map((name) => bufferOf.get(name) ?? name),
    ]),
  });
}
