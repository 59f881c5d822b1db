import { KERNELS } from './kernels/kernels';
import type { Kernel } from './model/kernel';

/** The user's kernels that have been built in this visit, by id. */
export const OWN_KERNELS = new Map<string, Kernel>();

/** What a table or a message calls a kernel. The id of a user's kernel says nothing, so its name is used. */
export const labelOf = (id: string): string => OWN_KERNELS.get(id)?.title ?? id;

export const findKernel = (id: string): Kernel | undefined =>
  OWN_KERNELS.get(id) ?? KERNELS.find((kernel) => kernel.id === id);
