/** The proofs that the build records. They have no time limit, so every computer gets the same outcomes. */
import { isProvable } from '../../web/analysis/proof/limits';
import type { ProofOutcome } from '../../web/catalog/model/figures';
import type { Kernel } from '../../web/catalog/model/kernel';
import { prove } from '../../web/lab/proof/prove';
import { failureText, inputTextsOf } from '../../web/lab/verdict/wording';
import type { AssetLoader } from '../../web/run/asset-loader';
import { execute } from '../../web/run/execute';
import { openRun } from '../../web/run/run';
import { aliasingsOf, proveRoutine } from '../proofs/prove-routine';
import type { RoutineProof } from '../proofs/record';
import type { RoutineClaim } from '../proofs/routines';

const report = (name: string, outcome: ProofOutcome, obstacle?: { message: string }): void =>
  console.log(`${name}: ${outcome}${obstacle ? `. ${obstacle.message}` : ''}`);

/** Undefined for a kernel that is only tested. Throws if the attempt finds an input on which the kernel is wrong. */
export async function proofOutcomeOf(assets: AssetLoader, kernel: Kernel): Promise<ProofOutcome | undefined> {
  if (!isProvable(kernel)) return undefined;
  const result = await execute(assets, { kernel: kernel.id, inputs: {}, raw: false });
  const { outcome, obstacle, counterexample } = prove(await openRun(assets, result, false), {
    seconds: Infinity,
  });
  if (counterexample) {
    const inputs = JSON.stringify(inputTextsOf(kernel, counterexample.inputs));
    throw new Error(`${kernel.id} is wrong on ${inputs}. ${failureText(counterexample)}`);
  }
  report(kernel.id, outcome, obstacle);
  return outcome;
}

export async function routineProofOf(assets: AssetLoader, routine: RoutineClaim): Promise<RoutineProof> {
  const { image, symbol } = routine;
  const proof: RoutineProof = { image, symbol, claim: '', calls: {} };
  for (const aliasing of aliasingsOf(routine)) {
    const { isProved, claim, obstacle } = await proveRoutine(assets, routine, aliasing);
    const [call, outcome] = [aliasing.join(', '), isProved ? 'proved' : 'open'] as const;
    proof.claim ||= claim;
    proof.calls[call] = outcome;
    report(`${symbol}(${call})`, outcome, obstacle);
  }
  return proof;
}
