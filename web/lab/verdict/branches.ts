/** What the verdict says about branches that depend on a secret. */
import type { LeakFinding } from '../../analysis/leaks/tracking';
import { several } from '../../lib/format';
import type { Built } from '../build';

export type SecretBranch = LeakFinding;

export const secretBranchesOf = ({ tracking }: Built): SecretBranch[] => tracking.branches;

export const branchesText = (secretBranches: readonly SecretBranch[]): string =>
  secretBranches.length === 0
    ? 'No branch, skip or jump depends on a secret, on the example.'
    : `At ${several(secretBranches.length, 'instruction')}, a branch, skip or jump depends on a secret, so the running time may reveal it.`;
