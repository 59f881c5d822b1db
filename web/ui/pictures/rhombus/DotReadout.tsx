import type { JSX } from 'react';
import { isFocused } from '../../../analysis/dataflow/focus';
import { formatOrigin } from '../../../analysis/dataflow/origin';
import { columnName, productOf } from '../../../analysis/product/columns';
import type { Dot, Rhombus } from '../../../analysis/product/rhombus';
import { hex } from '../../../lib/format';
import { useHover } from '../../state/cursor/hover';
import { Readout } from '../Readout';

function describe(rhombus: Rhombus, dot: Dot, showsProduct: boolean): string {
  const { factors, number, block, i, j, depth } = dot;
  const names = factors.map(({ origin }) =>
    origin.length > 1 ? `(${formatOrigin(origin)})` : formatOrigin(origin),
  );
  const place = [
    `MUL ${number + 1} of ${rhombus.flow.multiplications.length}`,
    block && `in ${block}`,
    depth === 0 && `for ${columnName(rhombus, i + j)}`,
  ];
  const sides = [
    names.join('·'),
    factors.map(({ value }) => `0x${hex(value, 2)}`).join('·'),
    showsProduct && `0x${hex(productOf(dot), 4)}`,
  ];
  return `${place.filter(Boolean).join(', ')}: ${sides.filter(Boolean).join(' = ')}`;
}

export const useHoveredDot = ({ dots }: Rhombus): Dot | undefined =>
  useHover((focus) => dots.find((dot) => isFocused(focus, dot)));

interface Props {
  rhombus: Rhombus;
  current?: Dot;
  cursor: number;
}

/** Describes the MUL under the pointer, or else the one at the cursor, whose product appears once it has run. */
export function DotReadout({ rhombus, current, cursor }: Props): JSX.Element {
  const hovered = useHoveredDot(rhombus);
  const dot = hovered ?? current;
  return (
    <Readout
      text={dot && describe(rhombus, dot, dot === hovered || dot.cycle < cursor)}
      hint="Point at a product to see how it is formed; click to go to its MUL."
    />
  );
}
