import type { Machine } from '../../../avr/sim/machine';

/** A way in which a kernel breaks its calling convention. docs/convention.md explains each kind. */
export interface AbiViolation {
  kind:
    | 'registers'
    | 'r1'
    | 'stack'
    | 'stray-write'
    | 'pointer'
    | 'uninitialised'
    | 'undefined'
    | 'interrupt-flag'
    | 'interrupt';
  message: string;
  /** The instruction to look at. */
  cycle: number;
  pc: number;
}

/** A violation by the instruction that is about to run. */
export const violationAt = (
  { cycle, pc }: Machine,
  kind: AbiViolation['kind'],
  message: string,
): AbiViolation => ({ kind, message, cycle, pc });
