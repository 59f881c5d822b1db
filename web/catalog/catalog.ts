import { type Kernel, OPERATION_TITLES } from './kernel';
import { METHOD_KERNELS } from './methods/methods';
import { P192_FIELD } from './p192/field';
import { P192_POINTS } from './p192/points';
import { P192_PROTOCOLS } from './p192/protocols';
import { P256_FIELD } from './p256/field';
import { P256_POINTS } from './p256/points';

const operations = Object.keys(OPERATION_TITLES);

const byOperation = (...kernels: Kernel[]): Kernel[] =>
  kernels.sort((a, b) => operations.indexOf(a.operation) - operations.indexOf(b.operation));

/** Every kernel. Screens, the command line, tests and the tables in the docs all read this list. */
export const KERNELS: readonly Kernel[] = [
  ...byOperation(...P256_FIELD, ...P256_POINTS),
  ...byOperation(...P192_FIELD, ...P192_POINTS, ...P192_PROTOCOLS),
  ...METHOD_KERNELS,
];

const BY_SYMBOL = new Map(KERNELS.map((kernel) => [kernel.symbol, kernel]));

export const findKernel = (id: string): Kernel | undefined => KERNELS.find((kernel) => kernel.id === id);

/** The kernel whose function this is, in whichever image. */
export const kernelOfSymbol = (symbol: string): Kernel | undefined => BY_SYMBOL.get(symbol);

/** How papers count an operation in a formula, as in 4M + 2S + 7A. */
export const COST_LETTERS: Partial<Record<Kernel['operation'], string>> = {
  mul: 'M',
  sqr: 'S',
  add: 'A',
  sub: 'A',
};

/** Kernels that do one job: each that has a baseline, followed by it. */
export const JOBS: readonly (readonly Kernel[])[] = KERNELS.filter((kernel) => kernel.baseline).map(
  (kernel) => [kernel, ...KERNELS.filter(({ id }) => id === kernel.baseline)],
);
