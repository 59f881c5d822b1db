/** What taint tracking found, in words that claim no more than was checked. */
import type { LeakCounts } from '../../catalog/model/figures';
import { count, several } from '../../lib/format';
import type { LeakFinding, SecretBranch, Tracking } from './tracking';

const instructionsIn = (findings: readonly LeakFinding[]): number =>
  new Set(findings.map(({ pc }) => pc)).size;

export const countsOf = ({ secrets, branches, addresses, declared }: Tracking): LeakCounts => ({
  secrets: secrets.length,
  branches: instructionsIn(branches),
  addresses: instructionsIn(addresses),
  declared: instructionsIn(declared),
});

export interface LeakVerdict {
  kind: 'public' | 'branches' | 'declared' | 'addresses' | 'none';
  /** A few words, for a table's cell or a badge. */
  label: string;
  checked: string;
  limits: string;
}

const LABELS: Record<LeakVerdict['kind'], string> = {
  public: 'no secrets',
  branches: 'secret branches',
  declared: 'declared branches',
  addresses: 'secret addresses',
  none: 'no secret branch',
};

const instructions = (many: number): string => several(many, 'instruction');

function checkedIn({ secrets, branches, addresses, declared }: LeakCounts): string {
  if (secrets === 0) return 'All inputs of this kernel are public, so there was no secret to track.';
  return [
    'Taint tracking followed the secrets through one run.',
    branches
      ? `At ${instructions(branches)}, a branch, skip or jump depends on them.`
      : 'No branch, skip or jump depends on them.',
    addresses ? `At ${instructions(addresses)}, an address does.` : 'No address does.',
    declared &&
      `At ${instructions(declared)}, the path or an address depends on an outcome that is declared public.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What the branches that depend on a secret mean for the running time. There must be at least one. */
export function balanceText(branches: readonly SecretBranch[]): string {
  const balanced = branches.filter((branch) => branch.balanced).length;
  if (balanced === 0) return 'The running time may reveal the secret.';
  const arms = 'arms take the same cycles until they meet again, but a power trace still tells them apart.';
  if (balanced === branches.length) return `${balanced === 1 ? 'It' : 'Each'} is balanced: its ${arms}`;
  const some = balanced === 1 ? 'One is balanced: its' : `${count(balanced)} are balanced: their`;
  return `${some} ${arms} Through the rest, the running time may reveal the secret.`;
}

const IN_POWER =
  'Tracking cannot show safety from fault injection, nor from power analysis, since the values themselves affect the power.';

export function verdictOf(counts: LeakCounts): LeakVerdict {
  const found = (['branches', 'declared', 'addresses'] as const).find((list) => counts[list] > 0);
  const kind = counts.secrets === 0 ? 'public' : (found ?? 'none');
  const limits = {
    public: 'Do not give this kernel a secret: its time and its path may depend on any input.',
    branches:
      'Tracking cannot show how much these branches give away. Past such a branch, more may depend on the secrets than is listed.',
    declared: `${IN_POWER} That those outcomes are safe to know is argued, not checked.`,
    addresses: IN_POWER,
    none: IN_POWER,
  }[kind];
  return { kind, label: LABELS[kind], checked: checkedIn(counts), limits };
}
