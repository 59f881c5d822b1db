import { create } from 'zustand';

export interface UserKernelStatus {
  id: string;
  name: string;
  /** An unavailable kernel does not build, or is no longer among the user's works. */
  state: 'building' | 'unavailable' | 'fails' | 'passes';
  /** Why it is unavailable, or why it fails. */
  problem?: string;
}

/** The user's kernels that the screen runs, on any screen but the Lab. `lab/builds.ts` keeps the list up to date. */
export const useUserKernels = create<UserKernelStatus[]>(() => []);

export const canRun = ({ state }: UserKernelStatus): boolean => state === 'fails' || state === 'passes';

export const failureNote = ({ name, problem }: UserKernelStatus): string =>
  `“${name}” fails in the Lab. ${problem}`;
