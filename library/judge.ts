/** Tests a user's kernel, and then tries to prove it. */
import { isProvable } from '../web/analysis/proof/limits';
import type { EngineChoice } from '../web/avr/sim/engine/choice';
import type { Built } from '../web/lab/build';
import type { Proof } from '../web/lab/proof/proof';
import { prove } from '../web/lab/proof/prove';
import { judge, type Verdict } from '../web/lab/verdict/verdict';
import type { AssetLoader } from '../web/run/asset-loader';
import type { Run } from '../web/run/run';
import type { VerifyOptions } from './types';

export interface Judged {
  run: Run;
  /** A counterexample of the proof counts as a failed test. */
  verdict: Verdict;
  /** It is missing if no proof was tried. */
  proof?: Proof;
}

type Options = Pick<VerifyOptions, 'seed' | 'proofSeconds' | 'noProof'> & { engine: EngineChoice };

export async function judgeAndProve(
  assets: AssetLoader,
  built: Built,
  { seed, engine, proofSeconds, noProof }: Options,
): Promise<Judged> {
  const { run } = built;
  const verdict = await judge(assets, built, { seed, engine });
  if (noProof || !isProvable(run.kernel)) return { run, verdict };
  const proof = prove(run, { seed, seconds: proofSeconds, tested: verdict.results });
  const failure = proof.counterexample;
  if (!failure) return { run, verdict, proof };
  return { run, verdict: { ...verdict, isRight: false, results: { ...verdict.results, failure } }, proof };
}
