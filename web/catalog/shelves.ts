/** Finding one's way in the catalogue. */
import type { Family } from './curves';
import { type Kernel, OPERATION_TITLES } from './kernel';

const SHELF_TITLES: Record<string, string | undefined> = {
  mp: 'Plain integers',
  opf: 'Optimal Prime Fields',
  mont: 'Montgomery curves',
  glv: 'GLV curves',
};

export const OWN_SHELF = 'Your kernels';

/** Families that differ only in size share a shelf. Any other has one to itself. */
export const shelfOf = ({ id, title }: Family): string => SHELF_TITLES[id.replace(/\d+$/, '')] ?? title;

/** Whether each word of a search is in the kernel's names, or in that of its paper. */
export function matchesSearch(kernel: Kernel, search: string): boolean {
  const { id, title, method, operation, family, published } = kernel;
  const text = [id, title, method, OPERATION_TITLES[operation], family.title, published?.paper.short].join(
    ' ',
  );
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.toLowerCase().includes(word));
}

/** The shortest name that tells a kernel from the others. */
export function nameAmong(kernel: Kernel, others: readonly Kernel[]): string {
  const differ = (of: (one: Kernel) => string): boolean => others.some((one) => of(one) !== of(kernel));
  const operation =
    differ(operationOf) &&
    operationOf(kernel) !== 'smul' &&
    OPERATION_TITLES[operationOf(kernel)].toLowerCase();
  const context = [differ(({ family }) => family.id) && kernel.family.title, operation].filter(Boolean);
  return context.length > 0 ? `${kernel.method} (${context.join(', ')})` : kernel.method;
}

/** A ladder on x alone is a rival of the other scalar multiplications. */
export const operationOf = ({ operation }: Kernel): Kernel['operation'] =>
  operation === 'xmul' ? 'smul' : operation;
