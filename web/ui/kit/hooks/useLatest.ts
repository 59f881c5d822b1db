import { useCallback, useLayoutEffect, useRef } from 'react';

/** Returns a getter with a stable identity, through which event handlers read the latest value. */
export function useLatest<T>(value: T): () => T {
  const ref = useRef(value);
  useLayoutEffect(() => {
    ref.current = value;
  });
  return useCallback(() => ref.current, []);
}
