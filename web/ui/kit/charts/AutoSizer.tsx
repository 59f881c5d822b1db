import { type JSX, type ReactNode, useRef } from 'react';
import { type Size, useSize } from '../hooks/useSize';

/** Passes its size in pixels to its children, so that a drawing can fill the box without scaling its text. */
export function AutoSizer({
  className,
  children,
}: {
  className: string;
  children(size: Size): ReactNode;
}): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const size = useSize(ref);
  return (
    <div ref={ref} className={`auto-sizer ${className}`}>
      {size.width > 0 && children(size)}
    </div>
  );
}
