import type { OpfParams } from '../../../avr-src/gen/opf/parameters';
import type { Family } from './curves';
import type { Published } from '../papers/citations';

/** Values by operand name. */
export type Values = Record<string, bigint>;

/** What each operation is called in the catalogue. */
export const OPERATION_TITLES = {
  mul: 'Multiply',
  sqr: 'Square',
  mul16: 'Multiply by 16 bits',
  smul: 'Scalar multiplication',
  xmul: 'Scalar multiplication, x only',
  base: 'Multiply the generator',
  double: 'Double scalar multiplication',
  ecdh: 'Key agreement',
  sign: 'Sign',
  verify: 'Verify',
  'point-add': 'Add points',
  'point-dbl': 'Double a point',
  inv: 'Invert',
  add: 'Add',
  sub: 'Subtract',
  encode: 'Convert in',
  decode: 'Convert out',
} as const;
export type Operation = keyof typeof OPERATION_TITLES;

export interface Operand {
  name: string;
  /**
   * Only an `element` has a raw form that a caller may give or ask for. A `z` is the Z of a
   * projective point: any but 0 is right. A `blind` is a random factor that leaves the result as it is.
   */
  role: 'element' | 'scalar' | 'coordinate' | 'z' | 'blind' | 'integer';
  size: number;
  /** Which pointer argument leads to it, from 0, and how many bytes in. */
  argument: number;
  offset: number;
  /** Unless it is in RAM: `registers` if it is the argument itself, or `none` if only the caller reads it. */
  passing?: 'registers' | 'none';
  /** The value v is stored as v·2^shift mod p, and then need not be below p. */
  shift: number;
  /** A plain integer below p: as an output, the kernel itself must leave it so. */
  reduced?: boolean;
  /** A projective coordinate is the affine one times Z to this power. The Z of x2 is z2. */
  zPower?: 1 | 2 | 3;
}

/** What the caller passes besides the inputs, and how it comes by the value. */
export type Prepared = Operand & { meaning: string; from(inputs: Values): bigint };

export interface Preset {
  name: string;
  inputs: Values;
  /** The inputs are stored bytes, not values. */
  raw?: boolean;
}

/** How to find a ladder's steps in its run. */
export interface LadderHints {
  /**
   * `co-z` holds a point as X then Y, and `x-only` as X then Z. `always` is double-and-add-always, on X, Y and Z;
   * `plain` is the same, but closes only a 1.
   */
  form: 'co-z' | 'x-only' | 'always' | 'plain';
  /** The function that opens each key bit. Its first argument is R[bit] for co-Z, and R[1 − bit] for x-only. */
  opens: string;
  /** The function that closes each key bit. */
  closes: string;
  /** For `always`: the function that then copies a point to R0. That is R0 itself for a 0. */
  keeps?: string;
  /** For `always` and `plain`: the powers of Z in X and Y. */
  powers?: Operand['zPower'][];
  /** The static array that holds R0 and R1. */
  registers: string;
  /** R0 and R1 are stored with this shift. */
  shift: number;
}

/** An array of affine points. */
export interface PointTable {
  name: string;
  isInFlash?: boolean;
  /** The function that fetches an entry. Its second argument is the entry, and its third is FF to negate it. */
  takes: string;
}

/** How to find the steps of a method that adds entries of a table to a sum, one digit at a time. */
export interface TableMethodHints {
  method: 'comb' | 'window' | 'jsf' | 'glv' | 'wide-window' | 'double-comb' | 'wnaf';
  /** Each call of one of these handles one digit. In the last three methods its first argument counts the doublings. */
  steps: string[];
  doubles: string;
  adds: string;
  tables: PointTable[];
  /** The static Jacobian sum. */
  sum: string;
  /** Their coordinates are stored with this shift. */
  shift: number;
  /** For GLV: the function that splits k, and leaves k1 and k2 at its first two arguments. */
  splits?: string;
}

/** A value that is computed from secrets, and that the kernel's author holds to be safe to know. */
export interface PublicOutcome {
  name: string;
  reason: string;
  /** Where it arises: in calls of `callee` by `caller`. With `nth`, only in that one of them, from 0. */
  caller: string;
  callee: string;
  nth?: number;
  /** The byte that the call returns; or the number at a pointer argument, as the call is given it or leaves it. */
  value: 'returned' | { argument: number; when: 'before' | 'after' };
}

export interface Kernel {
  /** family/operation/method */
  id: string;
  family: Family;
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
  prepared?: Prepared[];
  outputs: Operand[];
  /** Links leave out inputs that equal these, so they never change. */
  example: Values;
  presets: Preset[];
  /** `constant`: one instruction sequence for all valid inputs. `regular`: the same outside `irregular`. */
  timing: 'constant' | 'regular' | 'varies';
  /** The one function of a regular kernel whose path depends on its inputs. */
  irregular?: string;
  /** It leaks on purpose, to teach. Its method and its title say so too. */
  isLeaky?: boolean;
  publicOutcomes?: PublicOutcome[];
  /** It returns 0, or the number of one of CHIP_REFUSALS. */
  returnsStatus?: boolean;
  /** It checks its own scalars and points, which the caller then does not. */
  checksInputs?: boolean;
  published?: Published;
  /** The kernel that does the same job in the usual way. */
  baseline?: string;
  /** The Z of its Jacobian outputs, where it leaves that to its caller. */
  z?(inputs: Values): bigint;
  ladder?: LadderHints;
  walk?: TableMethodHints;
  /** Its reduction works on words of this size, and not those of its field. */
  wordBytes?: number;
  /** Over an Optimal Prime Field: it forms the whole product before it reduces. */
  reducesApart?: boolean;
  /** Where the user picks the modulus: the one picked, and this kernel for another. */
  params?: OpfParams;
  withParams?(params: OpfParams): Kernel;
  /** For a user's kernel: the catalogue's kernel whose interface and inner functions it has, if any. */
  own?: { like?: string };
  /** By pointer argument, the lower of the two registers that hold it. Without these, avr-gcc's. */
  registers?: number[];
}

/** It is in the catalogue, or is a user's version of a kernel that is. Only then is its inner structure known. */
export const isAsInCatalogue = ({ own }: Kernel): boolean => !own || own.like !== undefined;
