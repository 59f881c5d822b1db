/** How the picture of a level writes its formulas and its numbers. */
import type { JSX, SVGProps } from 'react';
import type { KaratsubaLevel } from '../../../analysis/product/karatsuba-level';
import { toHex } from '../../../lib/bigint';

/** The formulas of a level, in the markup of `Formula`. The whole product is a·b, and a product inside it is x·y. */
export interface Notation {
  letters: [string, string];
  whole: string;
  l: string;
  h: string;
  /** The two cross products, and their sum. */
  crosses: [string, string];
  crossSum: string;
  /** For each factor, the difference or the sum of its halves, and that as a factor of M. */
  combined: string[];
  mFactors: string[];
}

export function notationOf({ node, isSquare, isOfSums }: KaratsubaLevel): Notation {
  const [x, second] = node.path ? 'xy' : 'ab';
  const y = isSquare ? x : second;
  const times = (half: string): string => (isSquare ? `${x}${half}²` : `${x}${half}·${y}${half}`);
  const combined = [x, y].map((letter) => `${letter}_L ${isOfSums ? '+' : '−'} ${letter}_H`);
  const crosses: Notation['crosses'] = [`${x}_L·${y}_H`, `${x}_H·${y}_L`];
  return {
    letters: [x, y],
    whole: times(''),
    l: times('_L'),
    h: times('_H'),
    crosses,
    crossSum: isSquare ? `2·${crosses[0]}` : crosses.join(' + '),
    combined,
    mFactors: combined.map((text) => (isOfSums ? text : `|${text}|`)),
  };
}

const SUBSCRIPT_DROP = 3;
const SUPERSCRIPT_RISE = 5;

/** SVG text in which `_L` is a subscript, `^128` is an exponent, and a lone L, H or M has its colour. */
export function Formula({ children, ...text }: SVGProps<SVGTextElement> & { children: string }): JSX.Element {
  const pieces = children.split(/(_[LH]|\^\d+|\b[LHM]\b)/).filter(Boolean);
  const offsetOf = (piece = ''): number =>
    piece[0] === '_' ? SUBSCRIPT_DROP : piece[0] === '^' ? -SUPERSCRIPT_RISE : 0;
  return (
    <text {...text}>
      {pieces.map((piece, n) => {
        const isScript = offsetOf(piece) !== 0;
        const className = isScript
          ? 'script'
          : /^[LHM]$/.test(piece)
            ? `letter tint-${piece.toLowerCase()}`
            : undefined;
        return (
          <tspan key={n} className={className} dy={offsetOf(piece) - offsetOf(pieces[n - 1])}>
            {isScript ? piece.slice(1) : piece}
          </tspan>
        );
      })}
    </text>
  );
}

/** The width of a digit of the class `number`. */
export const DIGIT_WIDTH = 6.9;

/** A value in hex. If it is wider than `width`, its middle digits are left out. */
export function hexToFit(value: bigint, bytes: number, width: number): string {
  const digits = toHex(value, bytes);
  const room = Math.floor(width / DIGIT_WIDTH) - '0x'.length;
  const kept = Math.min(8, Math.floor((room - 1) / 2));
  return `0x${digits.length <= room ? digits : `${digits.slice(0, kept)}…${digits.slice(-kept)}`}`;
}
