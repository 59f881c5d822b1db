import { Download } from 'lucide-react';
import { type JSX, type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { useIsOutdated } from '../kit/outdated';
import './save.css';

interface Props {
  label: string;
  className: string;
  /** Renders the panel while it is open. It gets the element that contains the button. */
  children(anchor: HTMLElement): ReactNode;
}

/** A button that opens a panel of export options. Escape, or a click elsewhere, closes the panel. */
export function Dropdown({ label, className, children }: Props): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const isOutdated = useIsOutdated();
  useEffect(() => {
    if (!anchor) return;
    const listeners = new AbortController();
    const { signal } = listeners;
    const closeOutside = ({ target }: Event): void =>
      anchor.contains(target as Node) ? undefined : setAnchor(null);
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      setAnchor(null);
      button.current?.focus();
    };
    addEventListener('pointerdown', closeOutside, { signal });
    addEventListener('focusin', closeOutside, { signal });
    addEventListener('keydown', closeOnEscape, { signal });
    return () => listeners.abort();
  }, [anchor]);

  return (
    <div className="dropdown no-export">
      <button
        ref={button}
        type="button"
        className={`button ${className}`}
        aria-expanded={anchor !== null}
        onClick={({ currentTarget }) => setAnchor(anchor ? null : currentTarget.parentElement)}
      >
        <Download size={14} /> {label}
      </button>
      {anchor && (
        <div className="dropdown-panel" role="group" aria-label={label}>
          {isOutdated ? (
            <p>These results are outdated. They can be saved once the inputs on screen have run.</p>
          ) : (
            <Suspense>{children(anchor)}</Suspense>
          )}
        </div>
      )}
    </div>
  );
}
