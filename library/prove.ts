/** Proves a built-in kernel, or the kernel in a user's files. */
import { existsSync } from 'node:fs';
import { BUILT_IN } from '../web/catalog/catalog';
import type { Kernel } from '../web/catalog/model/kernel';
import type { Proof } from '../web/lab/proof/proof';
import { prove } from '../web/lab/proof/prove';
import { onlyTestedText } from '../web/lab/proof/wording';
import { type Suggestion, suggestionFor } from '../web/lab/verdict/suggestion';
import { judge } from '../web/lab/verdict/verdict';
import type { Run } from '../web/run/run';
import { badInput } from './errors';
import { validateProofSeconds, validateSeed } from './inputs';
import type { Runner } from './runner';
import type { ProveOptions } from './types';
import { withKernelOfFiles } from './verify';

export interface Attempted {
  run: Run;
  proof: Proof;
  /** A change of description under which a refuted kernel would be right. */
  suggestion?: Suggestion;
}

/** A name of the form family/operation/method is taken as an id, unless it is a file and no kernel's id. */
const isKernelId = (name: string): boolean =>
  BUILT_IN.find(name) !== undefined || (/^[\w-]+(\/[\w-]+){2}$/.test(name) && !existsSync(name));

function refuseIfOnlyTested(kernel: Kernel): void {
  const reason = onlyTestedText(kernel);
  if (reason)
    throw badInput(`no proof can be tried for ${kernel.build ? kernel.symbol : kernel.id}. ${reason}`);
}

/** @param names the id of a built-in kernel, or the files that `verify` would take */
export async function proveNamed(
  runner: Runner,
  names: readonly string[],
  { bits, u, ...options }: Omit<ProveOptions, 'engine'>,
): Promise<Attempted> {
  const { seed, proofSeconds, ...forFiles } = options;
  const settings = { seed: validateSeed(seed), seconds: validateProofSeconds(proofSeconds) };
  if (names.length === 0) throw badInput('name a kernel, such as p256/mul/rsr, or a file of your own');

  if (names.some(isKernelId)) {
    if (names.length > 1) throw badInput('name one kernel at a time');
    const kernel = await runner.kernelNamed(names[0], { bits, u });
    if (Object.values<unknown>(forFiles).some((value) => value !== undefined))
      throw badInput(`${kernel.id} is built in, so it cannot be described or saved`);
    refuseIfOnlyTested(kernel);
    const run = await runner.open(await runner.run(kernel, [], {}));
    return { run, proof: prove(run, settings) };
  }

  if ((bits ?? u) !== undefined) throw badInput('only the built-in kernels opf/… take bits and u');
  return withKernelOfFiles(runner, names, forFiles, async (built) => {
    const { run } = built;
    refuseIfOnlyTested(run.kernel);
    const { vectors, budget } = built.build.description;
    // A description may ask for tests of its own, and they may find a counterexample.
    const { engine } = runner;
    const verdict =
      (vectors ?? budget) === undefined ? undefined : await judge(runner.assets, built, { seed, engine });
    const proof = prove(run, { ...settings, tested: verdict?.results });
    return {
      run,
      proof,
      suggestion: proof.counterexample && suggestionFor(run, engine === 'auto' ? 'wasm' : engine),
    };
  });
}
