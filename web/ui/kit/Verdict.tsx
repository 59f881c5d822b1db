import { Check, History, X } from 'lucide-react';
import type { JSX, ReactNode } from 'react';
import { useIsOutdated } from './outdated';

/** A tick or a cross for a check against the reference. An outdated result shows neither. */
export function Verdict({ ok, children }: { ok: boolean; children?: ReactNode }): JSX.Element {
  if (useIsOutdated()) {
    return (
      <span className="verdict is-outdated">
        <History size={14} role="img" aria-label="outdated" aria-hidden={children !== undefined} />
        {children && 'outdated'}
      </span>
    );
  }
  const Icon = ok ? Check : X;
  return (
    <span className={`verdict ${ok ? 'is-right' : 'is-wrong'}`}>
      <Icon size={14} strokeWidth={3} role="img" aria-label={ok ? 'right' : 'wrong'} aria-hidden={false} />
      {children}
    </span>
  );
}
