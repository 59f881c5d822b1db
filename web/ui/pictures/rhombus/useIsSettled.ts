import { useEffect, useState } from 'react';

const SETTLE_MS = 200;

/** False while a value keeps changing, and true once it has stayed the same for a moment. It starts out true. */
export function useIsSettled(value: object): boolean {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled === value;
}
