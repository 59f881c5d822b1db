import { type JSX, type ReactNode, useRef } from 'react';
import { type Size, useSize } from '../hooks/useSize';

/** Gives a drawing its room in pixels, so that it can grow while its text stays at the page's type scale. */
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
