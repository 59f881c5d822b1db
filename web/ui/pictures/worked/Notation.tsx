import { Fragment, type JSX } from 'react';

/** Splits text at exponents such as `^−32` and indices such as `_15` or `_A`. The odd pieces are those, with their sign. */
const piecesOf = (text: string): string[] => text.split(/([_^]−?\d+|_[A-Z])/);

/** About how many ems wide the text is. */
const widthInEms = (text: string): number =>
  piecesOf(text).reduce(
    (ems, piece, i) => ems + (i % 2 ? 0.45 * (piece.length - 1) : 0.56 * piece.length),
    0,
  );

/** Text with raised exponents and lowered indices. */
export function Notation({ text }: { text: string }): JSX.Element {
  return (
    <>
      {piecesOf(text).map((piece, i) => {
        if (i % 2 === 0) return piece;
        return piece[0] === '^' ? <sup key={i}>{piece.slice(1)}</sup> : <sub key={i}>{piece.slice(1)}</sub>;
      })}
    </>
  );
}

interface LabelProps {
  x: number;
  /** The middle of the line. */
  y: number;
  em: number;
  /** The first of these texts that fits `room` is drawn. */
  text: string | string[];
  room?: number;
  anchor?: 'start' | 'middle' | 'end';
  className?: string;
}

const SCRIPT_SCALE = 0.72;
/** A text may shrink to this share of its size, or to this many pixels, before a shorter one takes its place. */
const MOST_SHRINKING = 0.75;
const SMALLEST_TEXT = 8;

/** The same notation within an SVG drawing. */
export function Label({
  x,
  y,
  em: largest,
  text,
  room = Infinity,
  anchor = 'middle',
  className,
}: LabelProps): JSX.Element | null {
  const smallest = Math.max(Math.min(largest, SMALLEST_TEXT), MOST_SHRINKING * largest);
  const fitting = [text].flat().find((one) => smallest * widthInEms(one) <= room);
  if (!fitting) return null;
  const em = Math.min(largest, room / widthInEms(fitting));
  const pieces = piecesOf(fitting);
  const dropOf = (piece: string): number => (piece[0] === '^' ? -0.38 : 0.2) * em;
  return (
    <text x={x} y={y + 0.35 * em} textAnchor={anchor} className={className} style={{ fontSize: em }}>
      {pieces.map((piece, i) => {
        if (i === 0) return <Fragment key={i}>{piece}</Fragment>;
        return i % 2 ? (
          <tspan key={i} dy={dropOf(piece)} style={{ fontSize: SCRIPT_SCALE * em }}>
            {piece.slice(1)}
          </tspan>
        ) : (
          <tspan key={i} dy={-dropOf(pieces[i - 1])}>
            {piece}
          </tspan>
        );
      })}
    </text>
  );
}
