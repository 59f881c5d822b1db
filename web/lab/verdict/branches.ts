/** What the verdict says about branches that depend on a secret. */
import type { SecretBranch } from '../../analysis/leaks/tracking';
import { balanceText } from '../../analysis/leaks/verdict';
import { several } from '../../lib/format';
import type { Built } from '../build';

export type { SecretBranch };

/** Those that may change the running time come first. */
export const secretBranchesOf = ({ tracking }: Built): SecretBranch[] =>
  tracking.branches.toSorted((a, b) => Number(a.balanced) - Number(b.balanced));

export const branchesText = (secretBranches: readonly SecretBranch[]): string =>
  secretBranches.length === 0
    ? 'No branch, skip or jump depends on a secret, on the example.'
    : `At ${several(secretBranches.length, 'instruction')}, a branch, skip or jump depends on a secret. ${balanceText(secretBranches)}`;
