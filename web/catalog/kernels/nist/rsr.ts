/** What the fastest kernels on P-256 and P-192 have in common. */
import {
  COMB,
  combSigns,
  DIVSTEPS_AT_ONCE,
  MOST_DIVSTEPS,
  NAF_WIDTHS,
  WINDOW_BITS,
} from '../../../../avr-src/curves/nist';
import { range } from '../../../lib/collections';
import type { Curve } from '../../model/curves';
import type { PictureHints, TableContents } from '../../model/hints';
import type { Kernel } from '../../model/kernel';
import type { Values } from '../../model/operand';
import { fieldOperands, fullyReduced, pointOperands, scalarOperand } from '../../model/operands';
import type { Preset } from '../../model/specification';

export const rsrShiftOf = ({ bytes }: Curve): number => 4 * bytes;

const fastSymbol = (curve: Curve, name: string): string => `${curve.id}_${name}_fast`;

/** Any kernel of a fast image may call the safegcd inversion and the fused sums. */
export const fastHints = (curve: Curve): PictureHints => ({
  divsteps: {
    symbol: fastSymbol(curve, 'divstep_all'),
    f: 'gcd_f',
    e: 'gcd_e',
    stepsPerBatch: DIVSTEPS_AT_ONCE,
    mostSteps: MOST_DIVSTEPS[curve.id],
    offsets: { delta: 0, matrix: [2, 5, 8, 11] },
  },
  fusedSums: ['less_twice', 'three_halves', 'half_excess'].map((name) => `${curve.id}_${name}_bare`),
});

export const inFastImage = (family: Curve): Pick<Kernel, 'family' | 'image' | 'timing' | 'hints'> => ({
  hints: fastHints(family),
  family,
  image: `${family.id}-fast`,
  timing: 'constant',
});

export const plainPoint = (curve: Curve, argument: number): Kernel['inputs'] =>
  fullyReduced(pointOperands(curve, '', argument, 0));

const TABLE_CONTENTS = {
  'wide-window': { method: 'wide-window', windowBits: WINDOW_BITS },
  'double-comb': {
    method: 'double-comb',
    teeth: COMB.teeth,
    entries: range(COMB.tables * 2 ** (COMB.teeth - 1)).map(combSigns),
  },
  wnaf: { method: 'wnaf', widths: NAF_WIDTHS },
} satisfies Record<string, TableContents>;

export function fastMethodHints(curve: Curve, method: keyof typeof TABLE_CONTENTS): PictureHints {
  const symbol = (name: string): string => fastSymbol(curve, name);
  const computed = { name: 'walk_table', takes: symbol('take') };
  const stored = { isInFlash: true, takes: symbol('take_from_flash') };
  const { step, tables } = {
    'wide-window': { step: 'window', tables: [computed] },
    'double-comb': { step: 'comb', tables: [{ name: 'comb_points', ...stored }] },
    wnaf: { step: 'wnaf', tables: [computed, { name: 'generator_multiples', ...stored }] },
  }[method];
  const tableMethod = {
    ...TABLE_CONTENTS[method],
    steps: [symbol(`${step}_digit`)],
    doubles: symbol('double'),
    adds: symbol('add_affine'),
    tables,
    sum: 'walk_sum',
    shift: rsrShiftOf(curve),
  };
  return { ...fastHints(curve), tableMethod };
}

export const onePassSums = (
  curve: Curve,
  example: Values,
  presets: Record<'add' | 'sub', Preset[]>,
): Kernel[] =>
  (['add', 'sub'] as const).map((operation) => ({
    id: `${curve.id}/${operation}/one-pass`,
    operation,
    method: 'One pass',
    title: `${curve.title} ${operation === 'add' ? 'addition' : 'subtraction'}, in one pass`,
    equation: `r = a ${operation === 'add' ? '+' : '−'} b mod p`,
    description:
      'The result may be off by p or by 2·p. The carry and the top bytes tell which before anything is ' +
      'corrected, so one pass does what two masked ones do.',
    symbol: `${curve.id}_${operation}_one_pass`,
    ...inFastImage(curve),
    ...fieldOperands(curve, ['a', 'b'], rsrShiftOf(curve)),
    example,
    presets: presets[operation],
  }));

export const safegcd = (curve: Curve, example: Values): Kernel => ({
  id: `${curve.id}/inv/safegcd`,
  operation: 'inv',
  method: 'safegcd',
  title: `${curve.title} inversion by safegcd`,
  equation: 'r = a^−1 mod p',
  description:
    'Bernstein and Yang’s division steps, as many as the worst a needs. Fifteen at a time are decided on ' +
    'the low bits alone, and then applied to the long numbers as one small matrix.',
  symbol: `${curve.id}_inv_fast`,
  ...inFastImage(curve),
  ...fieldOperands(curve, ['a'], rsrShiftOf(curve)),
  example,
  presets: [
    { name: 'Two', inputs: { a: 2n } },
    { name: 'p − 1, its own inverse', inputs: { a: curve.p - 1n } },
    { name: 'Only the top bit, stored', inputs: { a: 1n << BigInt(8 * curve.bytes - 1) }, raw: true },
    { name: 'One, stored as p + 1', inputs: { a: curve.p + 1n }, raw: true },
  ],
});

export const wideWindow = (curve: Curve): Omit<Kernel, 'id' | 'example' | 'presets'> => ({
  operation: 'smul',
  method: 'Signed window, w = 5',
  title: `${curve.title} signed window method`,
  equation: '(x, y) = k·P',
  description:
    'Co-Z additions build P, 3P, …, 31P, and one safegcd makes them affine. Then each odd signed digit ' +
    'costs five doublings and one addition, over RSR, with registers saved once for each formula.',
  symbol: `${curve.id}_window_fast`,
  ...inFastImage(curve),
  inputs: [scalarOperand(curve, 'k', 1), ...plainPoint(curve, 2)],
  outputs: plainPoint(curve, 0),
  hints: fastMethodHints(curve, 'wide-window'),
});
