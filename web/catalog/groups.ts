/** Grouping, searching and naming kernels in lists. */
import type { Family } from './model/curves';
import type { Kernel } from './model/kernel';
import { operationOf } from './model/specification';
import { type OperationName, OPERATIONS } from './operations/registry';

const GROUP_TITLES: Record<string, string | undefined> = {
  mp: 'Plain integers',
  opf: 'Optimal Prime Fields',
  mont: 'Montgomery curves',
  glv: 'GLV curves',
};

export const USER_GROUP = 'Your kernels';

/** Families that differ only in size share a group in lists. Any other family has a group to itself. */
export const groupOf = ({ id, title }: Family): string => GROUP_TITLES[id.replace(/\d+$/, '')] ?? title;

/** Normalises case and dashes, since a name pasted from a paper may contain any kind of dash. */
const searchable = (text: string): string => text.toLowerCase().replace(/\p{Pd}/gu, '-');

/** Whether each word of a search is in the names of the kernel, its curve or its paper. */
export function matchesSearch(kernel: Kernel, search: string): boolean {
  const { id, title, method, operation, family, published } = kernel;
  const names = [id, title, method, OPERATIONS[operation].title, family.title, ...(family.otherNames ?? [])];
  const text = searchable([...names, groupOf(family), published?.paper.short].join(' '));
  return searchable(search)
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** The shortest name that tells a kernel from the others. */
export function nameAmong(kernel: Kernel, others: readonly Kernel[]): string {
  const differ = (of: (one: Kernel) => string): boolean => others.some((one) => of(one) !== of(kernel));
  const operation =
    differ(rankedOperationOf) &&
    rankedOperationOf(kernel) !== 'smul' &&
    OPERATIONS[rankedOperationOf(kernel)].title.toLowerCase();
  const context = [differ(({ family }) => family.id) && kernel.family.title, operation].filter(Boolean);
  return context.length > 0 ? `${kernel.method} (${context.join(', ')})` : kernel.method;
}

/** The operation among whose kernels this one is ranked. A ladder on x alone competes with other scalar multiplications. */
export const rankedOperationOf = (kernel: Kernel): OperationName =>
  (operationOf(kernel).competesWith as OperationName | undefined) ?? kernel.operation;
