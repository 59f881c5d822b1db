/** A proof as plain data, for the library and for `--json`. docs/command-line.md lists its fields. */
import { failureReportOf, placeOf } from './failure-report';
import type { Attempted } from './prove';
import type { ProofFields, ProveResult } from './types';

export function proofFieldsOf({ run: { program }, proof }: Attempted): ProofFields {
  const { outcome, claim, obstacle, carries } = proof;
  return {
    proof: outcome,
    claim,
    obstacle: obstacle && {
      message: obstacle.message,
      ...(obstacle.pc !== undefined && placeOf(program, obstacle.pc)),
    },
    droppedCarries: carries.map(({ pc, status, reason, partners }) => ({
      ...placeOf(program, pc),
      status,
      reason,
      partners: partners.map((partner) => placeOf(program, partner)),
    })),
  };
}

export function proofReportOf({ run, proof, suggestion }: Attempted): ProveResult {
  const { kernel } = run;
  return {
    ...(kernel.build ? { as: kernel.build.description.as } : { kernel: kernel.id }),
    ...(kernel.params && { params: { ...kernel.params } }),
    symbol: kernel.symbol,
    ...proofFieldsOf({ run, proof }),
    counterexample: proof.counterexample && failureReportOf(run, proof.counterexample),
    suggestion,
    size: proof.size,
    milliseconds: Math.round(proof.milliseconds),
  };
}
