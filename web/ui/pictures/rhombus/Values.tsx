import type { JSX } from 'react';
import { lastWrite } from '../../../analysis/dataflow/flow';
import type { Rhombus } from '../../../analysis/product/rhombus';
import { toLittleEndian } from '../../../lib/bigint';
import { range } from '../../../lib/collections';
import { hex } from '../../../lib/format';
import { byteAddressesOf } from '../../../run/call';
import type { Inspection } from '../../state/cursor/inspection';
import { BYTE_CELLS, type Geometry } from './geometry';

/** Up to this many bytes there is room to write each value. */
const MAX_BYTES_WITH_VALUES = 6;

export const showsValues = ({ size, flow }: Rhombus): boolean =>
  size <= MAX_BYTES_WITH_VALUES && flow.kernel.outputs[0].size === 2 * size;

/** Writes in hex each operand byte, each product once it is computed, and each result byte once it is stored. */
export function Values({
  at,
  rhombus,
  geometry,
}: {
  at: Inspection;
  rhombus: Rhombus;
  geometry: Geometry;
}): JSX.Element {
  const { size, flow, dots } = rhombus;
  const { radius, resultY } = geometry;
  const result = byteAddressesOf(flow.kernel.outputs[0], flow.call.pointers);
  const value = (key: string, [x, y]: [number, number], text: string): JSX.Element => (
    <text key={key} x={x} y={y}>
      {text}
    </text>
  );
  const above = ([x, y]: [number, number]): [number, number] => [x, y - radius - 4];
  return (
    <g className="values" textAnchor="middle">
      {flow.kernel.inputs.map(({ name }, side) => (
        <g key={name} className={`factor tint-${name}`}>
          {[...toLittleEndian(flow.inputs[name], size)].map((byte, i) =>
            value(
              `${i}`,
              above(side === 0 ? geometry.at(i, -BYTE_CELLS) : geometry.at(size - 1 + BYTE_CELLS, i)),
              hex(byte, 2),
            ),
          )}
        </g>
      ))}
      <g className="products">
        {dots
          .filter(({ cycle }) => cycle <= at.cursor)
          .map(({ number, i, j, factors: [x, y] }) =>
            value(`${number}`, above(geometry.at(i, j)), hex(x.value * y.value, 4)),
          )}
      </g>
      <g className="result">
        {range(2 * size).map((i) =>
          value(
            `${i}`,
            [geometry.at(i, 0)[0], resultY - 4],
            lastWrite(flow, result[i], at.cursor) ? hex(at.state.data[result[i]], 2) : '··',
          ),
        )}
      </g>
    </g>
  );
}
