import type { JSX } from 'react';

/** More names than this would crowd a plot, so its points are then labelled with numbers. */
const MAX_NAMED = 6;

export const labelsFor = (names: readonly string[]): string[] =>
  names.map((name, i) => (names.length > MAX_NAMED ? `${i + 1}` : name));

/** The legend that names the numbered points, if the plot has any. */
export function NumberedLegend({ names }: { names: readonly string[] }): JSX.Element | null {
  return names.length > MAX_NAMED ? (
    <p className="legend numbered">
      {names.map((name, i) => (
        <span key={i}>
          <b>{i + 1}</b> {name}
        </span>
      ))}
    </p>
  ) : null;
}
