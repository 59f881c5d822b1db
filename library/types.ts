/** The library's public types. They import nothing, so that they can be published without the source. */

export type Engine = 'auto' | 'avr8js' | 'wasm';
export type Chip = 'atmega128' | 'atmega328p' | 'atmega1284p' | 'atmega2560';

/** The modulus u·2^(bits − 16) + 1 of a variable-length OPF kernel. */
export interface OpfParams {
  bits: number;
  u: number;
}

export interface KernelInfo {
  /** family/operation/method */
  id: string;
  title: string;
  equation: string;
  symbol: string;
  inputs: string[];
  outputs: string[];
  timing: 'constant' | 'regular' | 'varies';
  params?: OpfParams;
  exampleCycles: number;
  flashBytes: number;
  staticRamBytes: number;
  /** What taint tracking finds on the example. */
  leaks: { secrets: number; branches: number; addresses: number; declared: number };
  published?: { cycles: number; counts: string; source: string };
}

/** Each input as a number, or as text in any form that the command line takes, such as `p-1` or a PEM key. */
export type Inputs = Record<string, bigint | string>;

export interface RunOptions extends Partial<OpfParams> {
  /** Inputs that are left out are drawn from this seed. Without one, they are the example's. */
  seed?: number;
  /** Field elements are given and returned in their stored form. */
  raw?: boolean;
  engine?: Engine;
}

export interface RunResult {
  kernel: string;
  params?: OpfParams;
  /** Every input of the run, including those that were left out. */
  inputs: Record<string, bigint>;
  outputs: Record<string, bigint>;
  cycles: number;
  /** The cycles without those of the calling convention. */
  bodyCycles: number;
  /** Whether the independent reference gives the same outputs. */
  reference: 'match' | 'mismatch';
}

/** Each option means what the flag of `avr-ecc verify` with that name means. */
export interface VerifyOptions {
  chip?: Chip;
  /** As after `-D`: `NAME` or `NAME=VALUE`. */
  defines?: string[];
  /** As after `-I`. */
  includeFolders?: string[];
  /** The function's name, or its byte address in hex. The default is the program's one global symbol. */
  symbol?: string;
  /** What the function computes, such as `mp256/mul` or `p256/ecdh`. */
  as?: string;
  modulus?: string;
  constant?: string;
  shift?: number;
  /** Its arguments in order, such as `out:r,a,b,u8:20`. */
  args?: string;
  byteOrder?: 'little' | 'big';
  success?: number | 'none';
  convention?: 'avr-gcc' | 'iar' | 'custom';
  /** The lowest register of each argument that does not follow the convention. */
  registers?: Record<string, number>;
  inputsBelow?: string;
  resultBelow?: string;
  mayOverlap?: boolean;
  callerChecks?: boolean;
  budget?: number;
  maxCycles?: number;
  /** The text of your own test vectors. */
  vectors?: string;
  seed?: number;
  engine?: Engine;
  /** The path of a work to write, which `run` then takes. */
  save?: string;
  /** `save` may replace a file. */
  force?: boolean;
}

export interface VerifyResult {
  as: string;
  symbol: string;
  verdict: 'right' | 'wrong';
}
