import { type RefObject, useEffect, useRef, useState } from 'react';

/** Tracks whether any part of an element is in the viewport. */
export function useInView<T extends Element>(): [ref: RefObject<T | null>, isInView: boolean] {
  const ref = useRef<T>(null);
  const [isInView, setIsInView] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setIsInView(entries[entries.length - 1].isIntersecting),
    );
    observer.observe(ref.current as T);
    return () => observer.disconnect();
  }, []);
  return [ref, isInView];
}
