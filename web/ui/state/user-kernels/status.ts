import { create } from 'zustand';

export interface UserKernelStatus {
  id: string;
  name: string;
  /** An unavailable kernel does not build, or is no longer among the user's works. */
  state: 'building' | 'unavailable' | 'fails' | 'passes';
  /** Why the kernel is unavailable, or why it fails. */
  problem?: string;
}

/** The user kernels on the present screen, unless that is the Lab. `background-builds.ts` keeps the list up to date. */
export const useUserKernels = create<UserKernelStatus[]>(() => []);

export const canRun = ({ state }: UserKernelStatus): boolean => state === 'fails' || state === 'passes';

export const failureNote = ({ name, problem }: UserKernelStatus): string =>
  `“${name}” fails in the Lab. ${problem}`;
