import type { Curve } from './curves';
import type { Published } from './papers';

/** Values by operand name. */
export type Values = Record<string, bigint>;

/** What each operation is called in the catalogue. */
export const OPERATION_TITLES = {
  mul: 'Multiply',
  sqr: 'Square',
  smul: 'Scalar multiplication',
  'point-add': 'Add points',
  inv: 'Invert',
  add: 'Add',
  sub: 'Subtract',
  encode: 'Convert in',
  decode: 'Convert out',
} as const;
export type Operation = keyof typeof OPERATION_TITLES;

export interface Operand {
  name: string;
  /** Only an `element` has a raw form that a caller may give or ask for. */
  role: 'element' | 'scalar' | 'coordinate';
  size: number;
  /** Which pointer argument leads to it, from 0, and how many bytes in. */
  argument: number;
  offset: number;
  /** The value v is stored as v·2^shift mod p, and then need not be below p. */
  shift: number;
  /** An output that the kernel itself must leave below p. */
  reduced?: boolean;
  /** A Jacobian output is the affine one times Z to this power. */
  zPower?: 2 | 3;
}

export interface Preset {
  name: string;
  inputs: Values;
  /** The inputs are stored bytes, not values. */
  raw?: boolean;
}

/** How to find a ladder's steps in its run. */
export interface LadderShape {
  /** The function that opens each key bit. Its first argument is R[bit]. */
  opens: string;
  /** The function that closes each key bit. */
  closes: string;
  /** The static array that holds R0 and R1, each as X then Y. */
  registers: string;
  /** R0 and R1 are stored with this shift. */
  shift: number;
}

export interface Kernel {
  /** family/operation/method */
  id: string;
  curve: Curve;
  operation: Operation;
  /** Its name beside the other kernels for its operation. */
  method: string;
  title: string;
  equation: string;
  description: string;
  /** The firmware image, and the function in it. */
  image: string;
  symbol: string;
  inputs: Operand[];
  outputs: Operand[];
  /** Links leave out inputs that equal these, so they never change. */
  example: Values;
  presets: Preset[];
  /** `constant`: one instruction sequence for all valid inputs. */
  timing: 'constant' | 'varies';
  published?: Published;
  /** The kernel that does the same job in the usual way. */
  baseline?: string;
  /** The Z of its Jacobian outputs, where it leaves that to its caller. */
  z?(inputs: Values): bigint;
  ladder?: LadderShape;
}
