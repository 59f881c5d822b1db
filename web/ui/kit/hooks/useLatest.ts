import { useCallback, useLayoutEffect, useRef } from 'react';

/** A function that never changes and gives event handlers the latest value. */
export function useLatest<T>(value: T): () => T {
  const ref = useRef(value);
  useLayoutEffect(() => {
    ref.current = value;
  });
  return useCallback(() => ref.current, []);
}
