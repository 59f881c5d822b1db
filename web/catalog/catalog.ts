import { OPF_SIZES } from '../../avr-src/gen/opf/parameters';
import { opfOf } from './model/curves';
import { RACERS } from './kernels/field-types/curves';
import { FIELD_KERNELS } from './kernels/field-types/field-kernels';
import { POINT_KERNELS } from './kernels/field-types/point-kernels';
import { isAsInCatalogue, type Kernel, OPERATION_TITLES } from './model/kernel';
import { METHOD_KERNELS } from './kernels/integer/methods';
import { glvKernels } from './kernels/opf/glv';
import { montgomeryKernels } from './kernels/opf/montgomery';
import { anyLengthKernels, fixedLengthKernels } from './kernels/opf/rolled';
import { unrolledKernels } from './kernels/opf/unrolled';
import { P192_FIELD } from './kernels/p192/field';
import { P192_POINTS } from './kernels/p192/points';
import { P192_PROTOCOLS } from './kernels/p192/protocols';
import { P256_FIELD } from './kernels/p256/field';
import { P256_LEAKY } from './kernels/p256/leaky';
import { P256_POINTS } from './kernels/p256/points';
import { P192_RECORDS } from './kernels/p192/fast';
import { P256_RECORDS } from './kernels/p256/fast';
import { P256_PROTOCOLS } from './kernels/p256/protocols';

const operations = Object.keys(OPERATION_TITLES);

const byOperation = (...kernels: Kernel[]): Kernel[] =>
  kernels.sort((a, b) => operations.indexOf(a.operation) - operations.indexOf(b.operation));

/** Every kernel. Screens, the command line, tests and the tables in the docs all read this list. */
export const KERNELS: readonly Kernel[] = [
  ...byOperation(...P256_FIELD, ...P256_POINTS, ...P256_RECORDS, ...P256_PROTOCOLS, ...P256_LEAKY),
  ...byOperation(...P192_FIELD, ...P192_POINTS, ...P192_PROTOCOLS, ...P192_RECORDS),
  ...byOperation(...anyLengthKernels()),
  ...OPF_SIZES.flatMap((size) => byOperation(...fixedLengthKernels(size), ...unrolledKernels(size))),
  ...OPF_SIZES.flatMap(montgomeryKernels),
  ...OPF_SIZES.flatMap(glvKernels),
  ...RACERS.flatMap((curve) =>
    byOperation(...[...FIELD_KERNELS, ...POINT_KERNELS].filter(({ family }) => family === curve)),
  ),
  ...METHOD_KERNELS,
];

const BY_SYMBOL = new Map<string, Kernel[]>();
for (const kernel of KERNELS) BY_SYMBOL.set(kernel.symbol, [...(BY_SYMBOL.get(kernel.symbol) ?? []), kernel]);

/** The user's kernels that have been built in this visit, by id. */
export const OWN_KERNELS = new Map<string, Kernel>();

/** What a table or a message calls a kernel. The id of a user's kernel says nothing, so its name is used. */
export const labelOf = (id: string): string => OWN_KERNELS.get(id)?.title ?? id;

export const findKernel = (id: string): Kernel | undefined =>
  OWN_KERNELS.get(id) ?? KERNELS.find((kernel) => kernel.id === id);

/**
 * The kernel whose function this is, or whose copy that saves no registers. A rolled function serves many fields,
 * and `caller` says which.
 */
export function kernelOfSymbol(symbol: string, caller: Kernel): Kernel | undefined {
  if (caller.own && symbol === caller.symbol) return caller;
  if (!isAsInCatalogue(caller)) return undefined;
  const all = BY_SYMBOL.get(symbol.replace(/_bare$/, '')) ?? [];
  if (caller.params) return all.find(({ params }) => params)?.withParams?.(caller.params);
  return all.find((kernel) => !kernel.params && opfOf(kernel)?.bits === opfOf(caller)?.bits);
}

/** How papers count an operation in a formula, as in 4M + 2S + 7A. */
export const COST_LETTERS: Partial<Record<Kernel['operation'], string>> = {
  mul: 'M',
  sqr: 'S',
  mul16: 'C',
  add: 'A',
  sub: 'A',
};

/** Routines that are no kernels, but do two or three linear steps in one pass. Each counts as one A. */
export const isFusedSum = (symbol: string): boolean =>
  /_(less_twice|three_halves|half_excess)_bare$/.test(symbol);

/** Each kernel that has a baseline, followed by it. */
export const BASELINE_PAIRS: readonly (readonly Kernel[])[] = KERNELS.filter((kernel) => kernel.baseline).map(
  (kernel) => [kernel, ...KERNELS.filter(({ id }) => id === kernel.baseline)],
);
