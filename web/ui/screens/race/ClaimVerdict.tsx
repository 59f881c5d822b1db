import type { JSX } from 'react';
import { count } from '../../../lib/format';
import { judgeClaim, type RaceLane } from '../../../analysis/cost/race';
import { Verdict } from '../../kit/Verdict';

const nameOf = ({ run }: RaceLane): string => run.kernel.family.title;
const ratio = (x: number, y: number): string => `${(x / y).toFixed(2)} times`;

/** Says whether these runs confirm the paper's claim. */
export function ClaimVerdict({ lanes }: { lanes: RaceLane[] }): JSX.Element {
  const {
    fastestProduct: rival,
    fastestLadder: winner,
    primeMultipliesFastest,
    binaryWins,
  } = judgeClaim(lanes);
  const { M, S } = winner.parts;
  return (
    <section className="finding" aria-label="Finding">
      <h2>The claim {primeMultipliesFastest && binaryWins ? 'holds' : 'does not hold'} here</h2>
      <Verdict ok={primeMultipliesFastest}>
        {nameOf(rival)} multiplies fastest, in {count(rival.parts.M.each)} cycles
      </Verdict>
      <Verdict ok={binaryWins}>
        {nameOf(winner)} wins the ladder, in {count(winner.run.cycles)}
      </Verdict>
      {winner !== rival && (
        <p>
          Against {nameOf(rival)}, a multiplication in {nameOf(winner)} takes{' '}
          {ratio(M.each, rival.parts.M.each)} as long. But a key bit needs {M.perBit} of them, not{' '}
          {rival.parts.M.perBit}, and a squaring takes {ratio(S.each, rival.parts.S.each)} as long. So a key
          bit takes {ratio(winner.bit.cycles, rival.bit.cycles)} as long. As in the paper, the formulas of odd
          characteristic are those for any curve.
        </p>
      )}
    </section>
  );
}
