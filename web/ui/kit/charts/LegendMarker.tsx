import type { JSX } from 'react';

/** A legend entry: a marker from the picture, and its meaning. */
export function LegendMarker({
  shape,
  className,
  children,
}: {
  shape: string;
  className: string;
  children: string;
}): JSX.Element {
  return (
    <span className="key">
      <svg width={12} height={12} viewBox="-6 -6 12 12" aria-hidden>
        <path className={className} d={shape} />
      </svg>
      {children}
    </span>
  );
}
