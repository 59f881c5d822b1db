import { type RefObject, useEffect, useRef } from 'react';

/** Scrolls a list of kernels to the current kernel and its group, unless the kernel is already in view. */
export function useCurrentInView(current: string): RefObject<HTMLElement | null> {
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    const [link, before] = [list.current?.querySelector('[aria-current]'), list.current?.scrollTop];
    link?.scrollIntoView({ block: 'nearest' });
    if (list.current?.scrollTop === before) return;
    link?.closest('details')?.scrollIntoView({ block: 'nearest' });
    link?.scrollIntoView({ block: 'nearest' });
  }, [current]);
  return list;
}
