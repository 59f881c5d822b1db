/** public/firmware/routines.json, which `npm run firmware` writes: the outcome of proving each routine that is no kernel. */
import { readFileSync } from 'node:fs';
import type { ProofOutcome } from '../../web/catalog/model/figures';

export const ROUTINES_FILE = 'routines.json';

export interface RoutineProof {
  image: string;
  symbol: string;
  claim: string;
  /** The outcome for each way of calling it, by its arguments, as in `a, a, b`. */
  calls: Record<string, ProofOutcome>;
}

export const readRoutineProofs = (): RoutineProof[] =>
  JSON.parse(readFileSync(`public/firmware/${ROUTINES_FILE}`, 'utf8')) as RoutineProof[];
