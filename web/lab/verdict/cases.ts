/** The test cases that a user's kernel is run on. The folder `inputs` makes them. */
import type { Vector } from '../../catalog/user/vectors';

export const CASE_KINDS = [
  'own',
  'special',
  'edge',
  'carry-heavy',
  'close-halves',
  'random',
  'fed-back',
  'searched',
] as const;
export type CaseKind = (typeof CASE_KINDS)[number];

/** Carries arise in the stored bytes, so byte patterns are given in stored form. */
export interface Case extends Vector {
  kind: CaseKind;
  /** What is special about these very inputs, if anything is. */
  name?: string;
}
