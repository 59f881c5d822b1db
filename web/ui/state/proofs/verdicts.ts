/** Joins the tests of a user's kernel and its proof into the one verdict that every screen reads from the catalogue. */
import type { Kernel } from '../../../catalog/model/kernel';
import type { Proof } from '../../../lab/proof/proof';
import { withProof } from '../../../lab/proof/with-proof';
import type { Verdict } from '../../../lab/verdict/verdict';
import { problemText } from '../../../lab/verdict/wording';
import { currentCatalog, updateCatalog } from '../catalog';
import { proofKey, setProof, useProofs } from './store';

const verdictsOfTests = new WeakMap<Kernel, Verdict>();

export const testsOf = (kernel: Kernel): Verdict | undefined => verdictsOfTests.get(kernel);

function updateVerdict(id: string): void {
  const catalog = currentCatalog();
  const kernel = catalog.get(id);
  const tests = testsOf(kernel);
  if (!tests) return;
  const problem = problemText(withProof(tests, useProofs.getState().get(proofKey(kernel))));
  const before = catalog.verdictOn(kernel);
  if (!before || before.problem !== problem) updateCatalog(() => catalog.with(kernel, { problem }));
}

/** Stores the tests' verdict with its build in the catalogue, unless a newer build has replaced that one meanwhile. */
export function recordVerdict(kernel: Kernel, verdict: Verdict): void {
  verdictsOfTests.set(kernel, verdict);
  if (currentCatalog().find(kernel.id) === kernel) updateVerdict(kernel.id);
}

export function recordProof(kernel: Kernel, proof: Proof): void {
  setProof(kernel, proof);
  if (currentCatalog().find(kernel.id)) updateVerdict(kernel.id);
}
