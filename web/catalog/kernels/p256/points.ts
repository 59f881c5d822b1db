import { P256 } from '../../model/curves';
import type { LadderHints } from '../../model/hints';
import type { Kernel } from '../../model/kernel';
import type { Values } from '../../model/operand';
import { fullyReduced, jacobian, pointOperands, scalarOperand } from '../../model/operand-layout';
import { PARK, ZHOU } from '../../papers/citations';
import { signedWindow } from '../nist/rsr';
import { RSR_SHIFT } from './field';
import { EXAMPLES, PRESETS } from './inputs';

/** `symbol(p, q)` works in place. The inputs are affine, so their common Z is 1. */
const coZ = (
  secondOutput: string,
): Omit<Kernel, 'id' | 'method' | 'title' | 'equation' | 'description' | 'symbol'> => ({
  family: P256,
  operation: 'point-add',
  image: 'p256-rsr',
  timing: 'constant',
  inputs: [...pointOperands(P256, '', 0, RSR_SHIFT), ...pointOperands(P256, '2', 1, RSR_SHIFT)],
  outputs: [
    ...jacobian(pointOperands(P256, '', 1, RSR_SHIFT)),
    ...jacobian(pointOperands(P256, secondOutput, 0, RSR_SHIFT)),
  ],
  z: ({ x, x2 }: Values) => x2 - x,
  example: EXAMPLES.points,
  presets: PRESETS.points,
});

export const SCALAR_MULTIPLICATION = {
  family: P256,
  operation: 'smul',
  equation: '(x, y) = k·P',
  inputs: [scalarOperand(P256, 'k', 1), ...pointOperands(P256, '', 2, 0)],
  outputs: fullyReduced(pointOperands(P256, '', 0, 0)),
  example: EXAMPLES.scalar,
  presets: PRESETS.scalar,
} satisfies Partial<Kernel>;

const ladder = (field: string, shift: number): Omit<Kernel, 'id' | 'method' | 'title' | 'description'> => ({
  ...SCALAR_MULTIPLICATION,
  image: `p256-${field}`,
  symbol: `p256_ladder_${field}`,
  timing: 'constant',
  hints: {
    ladder: {
      form: 'co-z',
      opens: `p256_coz_add_conjugate_${field}`,
      closes: `p256_coz_add_${field}`,
      registers: 'R',
      shift,
    } satisfies LadderHints,
  },
});

export const P256_POINTS: Kernel[] = [
  {
    id: 'p256/smul/coz-ladder',
    method: 'RSR ladder',
    title: 'P-256 co-Z ladder, range-shifted',
    description:
      'The Montgomery ladder on X and Y alone: every key bit costs one conjugate addition and one ' +
      'addition, whatever its value. The cycle count includes the conversions and the final inversion.',
    ...ladder('rsr', RSR_SHIFT),
    published: { cycles: 20_980_000, counts: 'cycles', flashBytes: 17_776, paper: PARK },
    baseline: 'p256/smul/coz-ladder-karatsuba',
  },
  {
    id: 'p256/smul/coz-ladder-karatsuba',
    method: 'Karatsuba ladder',
    title: 'P-256 co-Z ladder, Karatsuba then reduce',
    description: 'The same C code as the RSR ladder, compiled over the baseline multiplication and squaring.',
    ...ladder('karatsuba', 0),
    published: { cycles: 25_380_000, counts: 'cycles', flashBytes: 13_980, paper: ZHOU },
  },
  {
    id: 'p256/point-add/coz',
    method: 'Co-Z',
    title: 'P-256 co-Z addition',
    equation: '(x, y) = P + Q, (xp, yp) = P',
    description:
      'Adds two Jacobian points that share a Z, and gives P again at the Z of the sum, ready for the ' +
      'next addition. Z itself is never computed.',
    symbol: 'p256_coz_add_rsr',
    ...coZ('p'),
  },
  {
    id: 'p256/point-add/coz-conjugate',
    method: 'Co-Z conjugate',
    title: 'P-256 conjugate co-Z addition',
    equation: '(x, y) = P + Q, (xd, yd) = P − Q',
    description:
      'Gives the sum and the difference at one Z, for one multiplication and one squaring more than the sum.',
    symbol: 'p256_coz_add_conjugate_rsr',
    ...coZ('d'),
  },
  {
    id: 'p256/smul/window',
    ...signedWindow(P256),
    example: EXAMPLES.scalar,
    presets: PRESETS.scalar,
    published: { cycles: 20_980_000, counts: 'cycles', flashBytes: 17_776, paper: PARK },
  },
];
