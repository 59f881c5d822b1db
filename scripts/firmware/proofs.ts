import { isProvable } from '../../web/analysis/proof/limits';
import type { ProofOutcome } from '../../web/catalog/model/figures';
import type { Kernel } from '../../web/catalog/model/kernel';
import { prove } from '../../web/lab/proof/prove';
import { failureText, inputTextsOf } from '../../web/lab/verdict/wording';
import type { AssetLoader } from '../../web/run/asset-loader';
import { execute } from '../../web/run/execute';
import { openRun } from '../../web/run/run';

/**
 * Tries to prove a built-in kernel, and throws if that finds an input on which it is wrong. There is no time limit, so
 * every computer gets the same outcome. Undefined for a kernel that is only tested.
 */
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
  console.log(`${kernel.id}: ${outcome}${obstacle ? `. ${obstacle.message}` : ''}`);
  return outcome;
}
