/**
 * What an attack gives. Every attack is a function of the samples alone: nothing in this folder may import from outside
 * it, so none can see the firmware, its run or its key. Times count samples, of which there is one a cycle.
 */

export type Samples = Float32Array;

export interface Stretch {
  start: number;
  end: number;
}

/** A stretch of the trace that the attack takes for the work on one key bit. */
export interface ReadBit extends Stretch {
  bit: number;
  /** What it decided by: the step's length in cycles, or its score on the samples that tell bits apart. */
  evidence: number;
}

export interface PointOperation extends Stretch {
  kind: 'doubling' | 'addition';
}

export interface RecoveredKey {
  /** In order of time. None if the trace shows no repeating step. */
  bits: ReadBit[];
  /** Evidence above this reads as a 1. */
  threshold: number;
  operations: PointOperation[];
  /** How far into a step the samples lie that told the bits apart, the most telling first. */
  offsets: number[];
}

export const NOTHING: RecoveredKey = { bits: [], threshold: 0, operations: [], offsets: [] };
