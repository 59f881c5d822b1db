import type { JSX } from 'react';
import { useDebuggerActions } from '../state/cursor/actions';
import { useDebuggerState } from '../state/cursor/useDebuggerState';

const LEVELS = [
  { label: 'Idea', showsDetail: false },
  { label: 'Detail', showsDetail: true },
];

/** Switches a picture between the idea behind a method and the detail of this kernel's schedule. */
export function DetailSwitch(): JSX.Element {
  const { pushDebuggerRoute } = useDebuggerActions();
  const current = useDebuggerState('showsDetail') ?? false;
  return (
    <div className="controls detail-switch no-export" role="group" aria-label="Level of detail">
      {LEVELS.map(({ label, showsDetail }) => (
        <button
          key={label}
          type="button"
          className="button small"
          aria-pressed={showsDetail === current}
          onClick={() => pushDebuggerRoute({ showsDetail })}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
