import { type RefObject, useEffect, useRef } from 'react';

/** For a list of kernels: scrolls it to the current one whenever that changes. */
export function useCurrentInView(current: string): RefObject<HTMLElement | null> {
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    list.current?.querySelector('details:has([aria-current])')?.scrollIntoView({ block: 'nearest' });
    list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [current]);
  return list;
}
