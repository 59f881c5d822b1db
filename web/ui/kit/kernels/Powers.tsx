import type { JSX } from 'react';

/** Renders exponents such as `2^128`, `2^−128` or `a^(p−2)` as superscripts. */
export function Powers({ text }: { text: string }): JSX.Element {
  const pieces = text.split(/\^(−?\d+|\([^)]*\))/);
  return <>{pieces.map((piece, i) => (i % 2 ? <sup key={i}>{piece.replace(/[()]/g, '')}</sup> : piece))}</>;
}
