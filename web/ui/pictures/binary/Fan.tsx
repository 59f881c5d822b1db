import type { JSX } from 'react';
import { range } from '../../../lib/collections';
import type { LookUp } from '../../../analysis/product/look-ups';
import { fromLittleEndian } from '../../../lib/bigint';
import { classes } from '../../kit/classes';
import type { Size } from '../../kit/hooks/useSize';
import { progressOf } from '../progress';
import { Digits, DIGITS_HEIGHT } from './Digits';
import type { LookUpState } from './look-up-state';

const CAPTION = 15;
const BIT_HEIGHT = 9;

export const tintOfTable = (name?: string): string => (name === 'folded' ? 'tint-h' : 'tint-mul');

export const entryOf = ({ reads }: LookUp): number =>
  Number(fromLittleEndian(reads.map(({ value }) => value)));

const onesIn = (value: number): number[] => range(16).filter((bit) => (value >> bit) & 1);

/**
 * Pairs each set bit of a nibble with its positions in the table's entry. Bit i goes to 2i, or if folded to 2i + 1
 * and 2i + 7.
 */
function linesOf(step: LookUp): [from: number, to: number][] {
  const offsets = step.table?.name === 'folded' ? [1, 7] : [0];
  return onesIn(step.digit).flatMap((bit) => offsets.map((by): [number, number] => [bit, 2 * bit + by]));
}

/** Draws A at the top and C at the bottom, with a line from each set bit of A to its position in C. */
export function Fan({ state, width, height }: Size & { state: LookUpState }): JSX.Element {
  const { steps, bytes, cursor, step: latest, isAdding } = state;
  const bits = 8 * bytes.length;
  const pitch = width / bits;
  const xOf = (bit: number): number => width - (bit + 1) * pitch;
  const bitsY = CAPTION + DIGITS_HEIGHT + 2;
  const [from, to] = [bitsY + BIT_HEIGHT, height - CAPTION - BIT_HEIGHT];
  const bars = (ones: number[], y: number): string =>
    ones
      .map(
        (bit) =>
          `M${(xOf(bit) + 0.4).toFixed(1)},${y}h${(pitch - 0.8).toFixed(1)}v${BIT_HEIGHT}h${(0.8 - pitch).toFixed(1)}z`,
      )
      .join('');
  const ofA = steps.flatMap(({ digit, position }) => onesIn(digit).map((bit) => 4 * position + bit));
  const ofC = bytes.flatMap((byte, index) =>
    byte && !byte.isSpent ? onesIn(byte.value).map((bit) => 8 * index + bit) : [],
  );
  const line = (step: LookUp, [bit, goal]: [number, number]): string =>
    `M${(xOf(4 * step.position + bit) + pitch / 2).toFixed(1)},${from}L${(xOf(8 * step.at + goal) + pitch / 2).toFixed(1)},${to}`;

  return (
    <svg width={width} height={height} role="img" aria-label="The bits of A spreading into C">
      <text className="muted" x={xOf(4 * steps.length - 1)} y={CAPTION - 4}>
        A, by nibbles in hex and by bits, the highest at the left
      </text>
      <g transform={`translate(0,${CAPTION})`}>
        <Digits state={state} xOf={xOf} />
      </g>
      <path className="zeros" d={bars(range(4 * steps.length), bitsY) + bars(range(bits), to)} />
      <path className="filled tint-a" data-bits="A" d={bars(ofA, bitsY)} />
      {steps.map((step) => (
        <path
          key={step.position}
          className={classes(
            'ray',
            tintOfTable(step.table?.name),
            isAdding && step === latest ? 'is-current' : progressOf(step, cursor),
          )}
          d={linesOf(step)
            .map((one) => line(step, one))
            .join('')}
        />
      ))}
      <path className="filled tint-z" data-bits="C" d={bars(ofC, to)} />
      {[0, 40, 80, 120, 160].map((bit) => (
        <text key={bit} className="muted" x={xOf(bit) + pitch} y={height - 1} textAnchor="end">
          X<tspan dy={-4}>{bit}</tspan>
        </text>
      ))}
      <text x={0} y={height - 1}>
        C
      </text>
    </svg>
  );
}
