/** What an attempt at a proof finds. All of it is plain data, so that it can pass from a worker to the page. */
import type { Values } from '../../catalog/model/operand';

/** An instruction whose carry or borrow nothing reads. */
export interface DroppedCarry {
  pc: number;
  /**
   * - `zero`: it is never set.
   * - `cancelled`: it can be set, and another carry or a sign then makes up for it.
   * - `harmless`: it can be set, and the proof holds whatever it is.
   * - `open`: it could not be decided.
   */
  status: 'zero' | 'cancelled' | 'harmless' | 'open';
  /** A sentence with the bound or the identity, or with what stood in the way. */
  reason: string;
  /** The instructions that the reason names. */
  partners: number[];
}

export interface Findings {
  isProved: boolean;
  /** What was to be proved, as a sentence. */
  claim: string;
  /** Why the claim was not proved, as a sentence, and the instruction that it names. */
  obstacle?: {
    message: string;
    pc?: number;
    /** The time ran out. Every other outcome is the same on all machines. */
    isOutOfTime?: boolean;
  };
  /** One entry for each instruction, in the order in which they first run. */
  carries: DroppedCarry[];
  /** Stored inputs on which the equations give a wrong result. Only a real run makes one a counterexample. */
  suspects: Values[];
  size: { instructions: number; equations: number; lemmas: number; paths: number };
}
