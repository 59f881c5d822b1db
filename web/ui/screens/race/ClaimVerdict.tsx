import type { JSX } from 'react';
import { count } from '../../../lib/format';
import { judgeClaim, type RaceLane } from '../../../analysis/cost/race';
import { Verdict } from '../../kit/Verdict';

const nameOf = ({ run }: RaceLane): string => run.kernel.family.title;
const ratio = (x: number, y: number): string => `${(x / y).toFixed(2)} times`;

/** Says whether the paper's own lanes confirm its claim, and how the lane that it lacks compares. */
export function ClaimVerdict({ lanes, outsider }: { lanes: RaceLane[]; outsider: RaceLane }): JSX.Element {
  const {
    fastestProduct: rival,
    fastestLadder: winner,
    primeMultipliesFastest,
    binaryWins,
  } = judgeClaim(lanes);
  const { M } = winner.parts;
  return (
    <section className="finding" aria-label="Finding">
      <h2>
        The claim {primeMultipliesFastest && binaryWins ? 'holds' : 'does not hold'} for the paper’s curves
      </h2>
      <Verdict ok={primeMultipliesFastest}>
        {nameOf(rival)} multiplies fastest, in {count(rival.parts.M.each)} cycles
      </Verdict>
      <Verdict ok={binaryWins}>
        {nameOf(winner)} has the fastest ladder, in {count(winner.run.cycles)}
      </Verdict>
      <p>
        {winner !== rival &&
          `A multiplication in ${nameOf(winner)} takes ${ratio(M.each, rival.parts.M.each)} as long as in ${nameOf(rival)}, but a key bit needs ${M.perBit} of them, not ${rival.parts.M.perBit}. `}
        The paper’s prime lanes use formulas for any curve. {nameOf(outsider)}, on a curve with shorter
        formulas, needs {outsider.parts.M.perBit}, and its ladder takes{' '}
        {ratio(outsider.run.cycles, winner.run.cycles)} as long as that of {nameOf(winner)}, for a key of{' '}
        {outsider.bits} bits against {winner.bits}.
      </p>
    </section>
  );
}
