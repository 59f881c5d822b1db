/** What the verdict says about branches and addresses that depend on a secret. */
import { linePcOf, type LeakFinding, type SecretBranch } from '../../analysis/leaks/tracking';
import { balanceText } from '../../analysis/leaks/verdict';
import type { Program } from '../../avr/formats/program';
import { groupBy, sum } from '../../lib/collections';
import { several } from '../../lib/format';
import type { Built } from '../build';

export type { LeakFinding, SecretBranch };

/** One finding for each line of source: its first, with the count of them all. */
export function oneForEachLine({ parts }: Program, findings: readonly LeakFinding[]): LeakFinding[] {
  const byLine = groupBy(findings, (finding) => {
    const origin = parts.lines.get(linePcOf(finding));
    return origin ? `${origin.file}:${origin.line}` : finding.pc;
  });
  return [...byLine.values()].map((onLine) => ({
    ...onLine[0],
    count: sum(onLine.map(({ count }) => count)),
  }));
}

/** Those that may change the running time come first. */
export const secretBranchesOf = ({ tracking }: Built): SecretBranch[] =>
  tracking.branches.toSorted((a, b) => Number(a.balanced) - Number(b.balanced));

/** For a curve program, in which a secret address is an index that the user wrote: one finding for each such line. */
export const secretAddressesOf = ({ build, run, tracking }: Built): LeakFinding[] | undefined =>
  build.curveProgram && oneForEachLine(run.program, tracking.addresses);

export const branchesText = (secretBranches: readonly SecretBranch[]): string =>
  secretBranches.length === 0
    ? 'No branch, skip or jump depends on a secret, on the example.'
    : `At ${several(secretBranches.length, 'instruction')}, a branch, skip or jump depends on a secret. ${balanceText(secretBranches)}`;

export const addressesText = (secretAddresses: readonly LeakFinding[]): string =>
  secretAddresses.length === 0
    ? 'No address depends on a secret, on the example.'
    : `On ${several(secretAddresses.length, 'line')}, an address depends on a secret. This chip has no cache, so the time stays the same, but a power trace can show it.`;
