import { useEffect, useState } from 'react';
import { notify } from '../../kit/notices';
import type { UserKernel } from './status';

/**
 * Builds each of the user's saved works in turn, so that a list of kernels can offer them, and renders again as each
 * arrives. Gives those that have been tried.
 */
export function useSavedKernels(): UserKernel[] {
  const [tried, setTried] = useState<UserKernel[]>([]);
  useEffect(() => {
    const stop = new AbortController();
    const buildAll = async (): Promise<void> => {
      const { works, worksRead } = await import('./saved-works');
      await worksRead;
      const kernels: UserKernel[] = [];
      for (const { id } of works.entries) {
        const { bringUpToDate } = await import('./background-builds');
        if (stop.signal.aborted) return;
        kernels.push(await bringUpToDate(id));
        setTried([...kernels]);
      }
    };
    buildAll().catch(() => notify('Your saved kernels could not be loaded. Check the connection.'));
    return () => stop.abort();
  }, []);
  return tried;
}
