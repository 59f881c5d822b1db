/** A kernel's figures that are measured when it is built. */

export interface KernelFigures {
  /** The flash (code and constants) and static RAM of the kernel, linked alone with everything that it calls. */
  flashBytes: number;
  staticRamBytes: number;
  /** The cycles of its example, so that the catalogue can be listed without running every kernel. */
  exampleCycles: number;
  /** The findings of taint tracking on that run. */
  leaks: LeakCounts;
}

/** The number of secrets in a run, and of the instructions in each category that taint tracking reports. */
export type LeakCounts = Record<'secrets' | 'branches' | 'addresses' | 'declared', number>;
