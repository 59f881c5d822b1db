import { P192 } from '../../model/curves';
import type { Kernel } from '../../model/kernel';
import { plainOperands, scalarOperand } from '../../model/operand-layout';
import { rangeCheckIn, signaturePart } from '../common/public-outcomes';
import { LIU } from '../../papers/citations';
import { blindOperand, ON_P192 } from './field';
import { EXAMPLES, PRESETS } from './inputs';
import { BLINDED_Z, blindedIn } from './public-outcomes';
import { plainPoint, REGULAR, tableMethodHintsFor } from './points';

const { bytes } = P192;
const PROTOCOL = { ...ON_P192, returnsStatus: true, checksInputs: true };

export const P192_PROTOCOLS: Kernel[] = [
  {
    id: 'p192/ecdh/window',
    operation: 'ecdh',
    method: 'ECDH',
    title: 'P-192 key agreement, ECDH',
    equation: 'x = the x of k·Q',
    description:
      'The chip checks its own k and the other side’s key Q = (x, y), and then multiplies by the regular ' +
      'window method. The cycle count includes the checks.',
    symbol: 'p192_ecdh',
    ...PROTOCOL,
    ...REGULAR,
    inputs: [scalarOperand(P192, 'k', 1), ...plainPoint(2), ...blindOperand(3)],
    outputs: plainPoint(0).slice(0, 1),
    example: EXAMPLES.scalar,
    presets: PRESETS.ecdh,
    publicOutcomes: [rangeCheckIn('p192_ecdh', 'p192_order_contains'), BLINDED_Z],
    hints: { tableMethod: tableMethodHintsFor('window') },
  },
  {
    id: 'p192/sign/comb',
    operation: 'sign',
    method: 'ECDSA',
    title: 'P-192 signing, ECDSA',
    equation: 'r = the x of k·G, s = (e + r·d)/k mod n',
    description:
      'Signs the hash e with the private key d and a fresh k. The comb gives r, and k is inverted modulo n ' +
      'with a second blinding factor.',
    symbol: 'p192_ecdsa_sign',
    ...PROTOCOL,
    ...REGULAR,
    inputs: [
      scalarOperand(P192, 'd', 1),
      ...plainOperands(bytes, 2, { e: 'integer' }),
      ...plainOperands(bytes, 3, { k: 'scalar', blind: 'blind', blind2: 'blind' }),
    ],
    outputs: plainOperands(bytes, 0, { r: 'integer', s: 'integer' }),
    example: EXAMPLES.sign,
    presets: PRESETS.sign,
    publicOutcomes: [
      rangeCheckIn('p192_ecdsa_sign', 'p192_order_contains'),
      BLINDED_Z,
      blindedIn('p192_ecdsa_sign', 'k·blind2'),
      signaturePart('r', 'p192_ecdsa_sign', 'p192_order_reduce', 0),
      signaturePart('s', 'p192_ecdsa_sign', 'p192_order_mul', 3),
    ],
    hints: { tableMethod: tableMethodHintsFor('comb') },
  },
  {
    id: 'p192/verify/jsf',
    operation: 'verify',
    method: 'ECDSA',
    title: 'P-192 verification, ECDSA',
    equation: 'r = the x of (e/s)·G + (r/s)·Q?',
    description:
      'The chip checks the key Q = (x, y) and the ranges of r and s, and then makes one double scalar ' +
      'multiplication. Nothing here is secret, so its time may vary.',
    symbol: 'p192_ecdsa_verify',
    ...PROTOCOL,
    timing: 'varies',
    inputs: [
      ...plainPoint(1),
      ...plainOperands(bytes, 2, { e: 'integer' }),
      ...plainOperands(bytes, 3, { r: 'integer', s: 'integer' }),
    ],
    outputs: plainOperands(1, 0, { valid: 'integer' }),
    example: EXAMPLES.verify,
    presets: PRESETS.verify,
    hints: { tableMethod: tableMethodHintsFor('jsf') },
  },
];

/** What Liu et al. give for their whole system. Their times count the scalar multiplications alone. */
export const P192_PUBLISHED = {
  paper: LIU,
  /** ECDH costs each node a comb and a window method. ECDSA costs a comb and a double scalar multiplication. */
  exchangeCycles: 3_670_000 + 9_230_000,
  signatureCycles: 3_670_000 + 10_400_000,
  flashBytes: 28_000,
  ramBytes: 1400,
};
