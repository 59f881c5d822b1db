import { type JSX, memo } from 'react';
import { focusOnInstruction, isFocused } from '../../../analysis/dataflow/focus';
import { nameOf } from '../../../analysis/dataflow/origin';
import {
  type CoefficientProduct,
  type CoefficientSheet,
  wrapsRound,
} from '../../../analysis/product/coefficients';
import type { Dot } from '../../../analysis/product/rhombus';
import { range } from '../../../lib/collections';
import type { Run } from '../../../run/run';
import { classes, tintOf } from '../../kit/classes';
import { useDebuggerActions } from '../../state/cursor/actions';
import { hoverProps, useHover } from '../../state/cursor/hover';
import { diamond, type CoefficientLayout } from './layout';

export const tintOfProduct = (wraps: boolean): string => (wraps ? 'tint-h' : 'tint-mul');

interface Drawn {
  run: Run;
  sheet: CoefficientSheet;
  layout: CoefficientLayout;
}

/** One MUL, as a quarter of its product's diamond. */
function Quarter({ run, sheet, layout, dot, isDone }: Drawn & { dot: Dot; isDone: boolean }): JSX.Element {
  const { moveCursor } = useDebuggerActions();
  const isLit = useHover(
    (focus) =>
      isFocused(focus, dot) || dot.factors.some(({ origin }) => focus.uses.includes(nameOf(origin[0]))),
  );
  const centre = (byte: number): number => (byte >> 1) + (byte % 2 ? 0.21 : -0.21);
  return (
    <path
      className={classes('quarter', isDone && 'is-done', isLit && 'is-lit')}
      d={diamond(layout, centre(dot.i), centre(dot.j), 0.37)}
      onClick={() => moveCursor(dot.cycle)}
      {...hoverProps(() => focusOnInstruction(run, sheet.rhombus.flow, dot.pc, dot.cycle))}
    />
  );
}

const Cell = memo(function Cell({
  product,
  done,
  ...drawn
}: Drawn & { product: CoefficientProduct; done: number }): JSX.Element {
  return (
    <g className={tintOfProduct(wrapsRound(product))} data-cell={`${product.i},${product.j}`}>
      {product.dots.map((dot, n) => (
        <Quarter key={n} {...drawn} dot={dot} isDone={n < done} />
      ))}
    </g>
  );
});

/** The coefficients' names along the upper edges. */
const EdgeLabels = memo(function EdgeLabels({ sheet, layout }: Omit<Drawn, 'run'>): JSX.Element {
  const { degree, rhombus } = sheet;
  const second = rhombus.isSquare ? 'a' : 'b';
  return (
    <>
      {range(degree).map((n) => {
        const [[ax, ay], [bx, by]] = [layout.at(n, -0.8), layout.at(degree - 0.2, n)];
        return (
          <g key={n}>
            <text className="edge-label tint-a" x={ax} y={ay}>
              a<tspan dy={3}>{n}</tspan>
            </text>
            <text className={`edge-label ${tintOf(second)}`} x={bx} y={by} textAnchor="end">
              {second}
              <tspan dy={3}>{n}</tspan>
            </text>
          </g>
        );
      })}
    </>
  );
});

export function Products({
  cursor,
  current,
  ...drawn
}: Drawn & { cursor: number; current?: CoefficientProduct }): JSX.Element {
  const { sheet, layout } = drawn;
  return (
    <>
      <EdgeLabels sheet={sheet} layout={layout} />
      {sheet.columns.flatMap(({ products }) =>
        products.map((product) => (
          <Cell
            key={`${product.i} ${product.j}`}
            {...drawn}
            product={product}
            done={product.dots.filter(({ cycle }) => cycle <= cursor).length}
          />
        )),
      )}
      {current && <path className="current" d={diamond(layout, current.i, current.j, 0.98)} />}
    </>
  );
}
