import { Check, X } from 'lucide-react';
import type { JSX, ReactNode } from 'react';

/** The outcome of a check against the reference. */
export function Verdict({ ok, children }: { ok: boolean; children?: ReactNode }): JSX.Element {
  const Icon = ok ? Check : X;
  return (
    <span className={`verdict ${ok ? 'is-right' : 'is-wrong'}`}>
      <Icon size={14} strokeWidth={3} role="img" aria-label={ok ? 'right' : 'wrong'} aria-hidden={false} />
      {children}
    </span>
  );
}
