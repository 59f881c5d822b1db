import type { JSX } from 'react';
import { hex } from '../../../lib/format';
import { classes } from '../../kit/classes';
import type { Size } from '../../kit/hooks/useSize';
import { DIGIT_WIDTH } from './LabelRow';
import { binary, type LookUpState } from './look-up-state';

const LABEL_WIDTH = 36;

/** The table of multiples of B in RAM, highest byte first. Bytes that the call has not stored yet are shown as dots. */
export function Multiples({ state, width, height }: Size & { state: LookUpState }): JSX.Element {
  const { flow, tables, step, isAdding, cursor, data } = state;
  const { entries } = tables[0];
  const toCome = new Set(flow.stores.filter(({ cycle }) => cycle >= cursor).map(({ address }) => address));
  // B is read from the inputs and not from RAM, since the result may have overwritten it.
  const byteAt = (address: number, n: number): string => {
    if (state.width === 1) return hex(Number((flow.inputs.b >> BigInt(8 * n)) & 0xffn), 2);
    return toCome.has(address) ? '··' : hex(data[address], 2);
  };
  // Rows are fitted by their letter spacing, since `textLength` has each digit placed and painted by itself.
  const pitch = Math.min(18, height / entries.length);
  return (
    <>
      {entries.map((entry, u) => (
        <g
          key={u}
          className={classes('multiple tint-b', isAdding && step?.digit === u && 'is-current')}
          data-row={u}
          transform={`translate(0,${u * pitch})`}
        >
          <rect width={width} height={pitch} rx={2} />
          <text className="muted" x={3} y={pitch / 2 + 4}>
            {binary(u, state.width)}
          </text>
          <text
            x={LABEL_WIDTH}
            y={pitch / 2 + 4}
            letterSpacing={
              entry.length ? (width - LABEL_WIDTH - 3) / (2 * entry.length) - DIGIT_WIDTH : undefined
            }
          >
            {entry.map(byteAt).reverse().join('') || 'nothing is added'}
          </text>
        </g>
      ))}
    </>
  );
}
