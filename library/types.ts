/** The library's public types. They import nothing, so that they can be published without the source. */

export type Engine = 'auto' | 'avr8js' | 'wasm';
export type Chip = 'atmega128' | 'atmega328p' | 'atmega1284p' | 'atmega2560';

/** Right for all inputs; wrong on an input, as a real run confirms; or neither shown. */
export type ProofOutcome = 'proved' | 'refuted' | 'open';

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
  /** It is missing for a kernel that is only tested, such as an inversion. */
  proof?: ProofOutcome;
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

/** One execution of an instruction. */
export interface CodeLocation {
  /** As `mul.S:12`, or as `mul+24` if it has no line. */
  at: string;
  /** Its byte address in flash. */
  address: number;
  cycle: number;
}

export interface Failure {
  message: string;
  /** The kind of input, and the name of a special case or of your own vector. */
  kind: string;
  case?: string;
  /** In hex. With `raw`, field elements are as stored. */
  inputs: Record<string, string>;
  raw: boolean;
  wrongByte?: { output: string; index: number; found: number; expected: number; lastWrite?: CodeLocation };
  /** Where the simulator stopped the run. */
  fault?: CodeLocation;
  droppedCarry?: CodeLocation;
  /** The output that is not below its stated bound. */
  tooLarge?: string;
  /** The input that is one of the kernel's own results. */
  fedBack?: string;
  overlap?: { output: string; input: string; lateRead?: CodeLocation };
  likelyShift?: number;
}

/** The byte product A[i]·B[j]. */
export interface ByteProduct {
  i: number;
  j: number;
}

export interface VerifyResult {
  as: string;
  symbol: string;
  chip: Chip;
  /** `right` means that every test passed. It is not a proof. */
  verdict: 'right' | 'wrong';
  seed: number;
  /** How many inputs of each kind were judged, and how many were too slow for the budget. */
  tried: Record<string, number>;
  unfinished: number;
  budget: { cycles: number; spent: number };
  failure?: Failure;
  /** Options under which the results would be right. */
  suggestion?: { message: string; change: VerifyOptions };
  carries?: {
    used: number;
    seenBothWays: number;
    droppedNeverSet: number;
    oneWay: (CodeLocation & { always: 'set' | 'clear'; count: number })[];
  };
  /** The largest field element that it stored, in hex. */
  largestResult?: string;
  overlaps: { output: string; input: string; tried: number; isSafe: boolean }[];
  /** Violations of the calling convention. */
  breaches: (CodeLocation & { kind: string; message: string })[];
  products?: { needed: number; missing: ByteProduct[]; repeated: ByteProduct[] };
  /** The cost on the example, unless that run traps. */
  cycles?: number;
  bodyCycles?: number;
  flashBytes?: number;
  stackBytes?: number;
  cycleRange?: { min: number; max: number };
  /** The fastest built-in kernel for the same job. */
  rival?: { kernel: string; cycles: number; flashBytes: number; stackBytes: number };
  secretBranches: (CodeLocation & { kind: string; count: number; balanced: boolean })[];
}
