/**
 * What an attack takes and returns. Every attack is a function of the samples alone: lint lets this folder import
 * nothing of the product, so no attack can see the firmware, its run or its key. Time is counted in samples, and
 * there is one sample for each cycle.
 */

export type Samples = Float32Array;

export interface SampleSpan {
  start: number;
  end: number;
}

/** A span of the trace that the attack takes to be the work on one key bit. */
export interface RecoveredBit extends SampleSpan {
  bit: number;
  /** The value that decided the bit: the step's length in cycles, or its score on the points of interest. */
  evidence: number;
}

export interface PointOperation extends SampleSpan {
  kind: 'doubling' | 'addition';
}

export interface RecoveredKey {
  /** The bits in order of time. There are none if the trace shows no repeating step. */
  bits: RecoveredBit[];
  /** Evidence above this reads as a 1. */
  threshold: number;
  operations: PointOperation[];
  /** The points of interest, as offsets into a step: the samples that told the bits apart, the strongest first. */
  offsets: number[];
}

export const NOTHING_RECOVERED: RecoveredKey = { bits: [], threshold: 0, operations: [], offsets: [] };
