import type { Kernel } from '../catalog/kernel';
import { FIRST_PARAMS } from '../catalog/opf/params';

/** public/firmware/manifest.json, which `npm run firmware` writes. */
export interface Manifest {
  /** Changes whenever the code or data of any image does. */
  firmware: string;
  kernels: Record<string, KernelFigures>;
}

export interface KernelFigures {
  /** Code and constants, and static RAM, of the kernel linked on its own with all that it calls. */
  flashBytes: number;
  staticRamBytes: number;
  /** From running its example, so that the catalogue can be listed without running every kernel. */
  exampleCycles: number;
  /** From following the secrets through that run. */
  leaks: LeakCounts;
}

/** How many secrets a run had, and how many of its instructions were found in each list of its tracking. */
export type LeakCounts = Record<'secrets' | 'branches' | 'addresses' | 'declared', number>;

/** A guess, for choosing an engine and for a progress bar. The long routines grow with the square of the length. */
export function expectedCycles({ kernels }: Manifest, { id, params = FIRST_PARAMS }: Kernel): number {
  return kernels[id].exampleCycles * (params.bits / FIRST_PARAMS.bits) ** 2;
}
