import { type RefObject, useEffect, useRef } from 'react';

/** Scrolls a list of kernels to the current kernel whenever that changes. */
export function useCurrentInView(current: string): RefObject<HTMLElement | null> {
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    list.current?.querySelector('details:has([aria-current])')?.scrollIntoView({ block: 'nearest' });
    list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [current]);
  return list;
}
