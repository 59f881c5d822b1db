/** What is known of a kernel before it is run. */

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
