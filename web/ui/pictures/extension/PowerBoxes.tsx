import type { JSX } from 'react';
import {
  type CoefficientColumn,
  type CoefficientSheet,
  wrapsRound,
} from '../../../analysis/product/coefficients';
import { hex } from '../../../lib/format';
import { classes } from '../../kit/classes';
import { useDebuggerActions } from '../../state/cursor/actions';
import { progressOf } from '../progress';
import { tintOfProduct } from './Products';
import { BOX_HEIGHT, type CoefficientLayout } from './layout';

interface Props {
  column: CoefficientColumn;
  layout: CoefficientLayout;
  cursor: number;
}

/** One power of X, with its name and its box. While it is being summed, a band lies behind its products. */
function Power({
  power,
  text,
  column,
  layout,
  cursor,
}: Props & { power: number; text: string }): JSX.Element {
  const { moveCursor } = useDebuggerActions();
  const { at, pitch, boxY } = layout;
  const [x] = at(power, 0);
  const progress = progressOf(column, cursor);
  const tops = column.products
    .filter(({ i, j }) => i + j === power)
    .map(({ i, j }) => at(i + 0.5, j - 0.5)[1]);
  const top = Math.min(boxY, ...tops);
  return (
    <g
      className={classes('power', tintOfProduct(power !== column.index), progress)}
      data-power={power}
      onClick={() => moveCursor(column.start)}
    >
      {progress === 'is-current' && (
        <rect className="band" x={x - pitch / 2} y={top} width={pitch} height={boxY - top} />
      )}
      <text className="muted" x={x} y={boxY - 3} textAnchor="middle">
        X<tspan dy={-4}>{power}</tspan>
      </text>
      <rect className="box" x={x - pitch / 2 + 0.5} y={boxY} width={pitch - 1} height={BOX_HEIGHT} rx={3} />
      <text className="digits" x={x} y={boxY + 13} textAnchor="middle">
        {text}
      </text>
    </g>
  );
}

/** An arc from a power of X above the degree to the coefficient that it is reduced into. */
function Arc({ power, column, layout, cursor }: Props & { power: number }): JSX.Element {
  const { at, boxY, arcHeight } = layout;
  const [[from], [to]] = [at(power, 0), at(column.index, 0)];
  const y = boxY + BOX_HEIGHT;
  const low = y + (4 / 3) * arcHeight;
  return (
    <g className={classes('arc tint-h', progressOf(column, cursor))}>
      <path d={`M${from},${y}C${from},${low} ${to},${low} ${to},${y + 6}`} />
      <path className="head" d={`M${to},${y}l-3.5,8h7z`} />
    </g>
  );
}

/**
 * Draws the result's coefficients at the right, and at the left the higher powers, each with an arc to its
 * coefficient.
 */
export function PowerBoxes({
  sheet,
  ...rest
}: Omit<Props, 'column'> & { sheet: CoefficientSheet }): JSX.Element {
  return (
    <>
      {sheet.columns.map((column) => {
        const wrapped = column.products.find(wrapsRound);
        const power = wrapped && wrapped.i + wrapped.j;
        const value = rest.cursor >= column.end ? hex(column.value, 4) : '';
        return (
          <g key={column.index}>
            <Power {...rest} column={column} power={column.index} text={value} />
            {power && <Power {...rest} column={column} power={power} text="×3" />}
            {power && <Arc {...rest} column={column} power={power} />}
          </g>
        );
      })}
    </>
  );
}
