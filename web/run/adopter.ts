import type { Build } from './own';

/** What a worker offers so that the page can tell it of the user's kernels. Most visits never fetch the code for that. */
export const ADOPTER = {
  adopt: async (build: Build): Promise<void> => void (await import('./adopt')).adopt(build),
};
