import { useEffect, useState } from 'react';
import { showNotice } from '../../kit/notices';
import type { UserKernelStatus } from './status';

/**
 * Builds the user's saved works one by one, so that a list of kernels can offer them. Returns the status of those
 * that have been tried so far, and renders again after each.
 */
export function useSavedKernels(): UserKernelStatus[] {
  const [tried, setTried] = useState<UserKernelStatus[]>([]);
  useEffect(() => {
    const stop = new AbortController();
    const buildAll = async (): Promise<void> => {
      const { works, worksLoaded } = await import('./saved-works');
      await worksLoaded;
      const kernels: UserKernelStatus[] = [];
      for (const { id } of works.entries) {
        const { ensureBuilt } = await import('./background-builds');
        if (stop.signal.aborted) return;
        kernels.push(await ensureBuilt(id));
        setTried([...kernels]);
      }
    };
    buildAll().catch(() => showNotice('Your saved kernels could not be loaded. Check the connection.'));
    return () => stop.abort();
  }, []);
  return tried;
}
