import { type JSX, useMemo } from 'react';
import { contains } from '../../../analysis/base/calls';
import { isFocused } from '../../../analysis/dataflow/focus';
import {
  type CoefficientColumn,
  type CoefficientProduct,
  type CoefficientSheet,
  coefficientSheetOf,
  wrapsRound,
} from '../../../analysis/product/coefficients';
import { coefficientTables } from '../../../analysis/product/tables';
import { count, hex } from '../../../lib/format';
import { AutoSizer } from '../../kit/charts/AutoSizer';
import { Swatch } from '../../kit/charts/Legend';
import type { Size } from '../../kit/hooks/useSize';
import { useHover } from '../../state/cursor/hover';
import type { Inspection } from '../../state/cursor/inspection';
import { Figure } from '../Figure';
import { Readout } from '../Readout';
import { productShown } from '../calls';
import { PowerBoxes } from './PowerBoxes';
import { Products, tintOfProduct } from './Products';
import { layOut } from './layout';
import './extension.css';

interface Props {
  at: Inspection;
  sheet: CoefficientSheet;
  column?: CoefficientColumn;
  current?: CoefficientProduct;
}

function describeProduct({ rhombus }: CoefficientSheet, product: CoefficientProduct): string {
  const { i, j, column } = product;
  const { a, b = a } = rhombus.flow.inputs;
  const [x, y] = [a >> BigInt(16 * i), b >> BigInt(16 * j)].map((rest) => Number(rest & 0xffffn));
  const goal = wrapsRound(product) ? `X^${i + j} = 3·X^${column}` : `X^${column}`;
  const twice = rhombus.isSquare && i !== j ? ', counted twice' : '';
  return `a(${i})·${rhombus.isSquare ? 'a' : 'b'}(${j}) = ${x}·${y} = ${count(x * y)}${twice}, for ${goal}`;
}

function ProductReadout({ at, sheet, column, current }: Props): JSX.Element {
  const all = sheet.columns.flatMap(({ products }) => products);
  const product =
    useHover((focus) => all.find(({ dots }) => dots.some((dot) => isFocused(focus, dot)))) ?? current;
  let text: string | undefined;
  if (product) text = describeProduct(sheet, product);
  else if (column?.tripling && contains(column.tripling, at.cursor))
    text = `The sum for X^${column.index + sheet.degree} is tripled, and so becomes part of that for X^${column.index}.`;
  else if (column)
    text = `The coefficient of X^${column.index} comes to ${column.value}, or 0x${hex(column.value, 4)}.`;
  return (
    <Readout hasPowers text={text} hint="Point at a diamond to see its product; click to go to its MUL." />
  );
}

/** The accumulator and the carry-catcher registers at the cursor, laid out as in the paper's Figure 2. */
function Sum({ at, sheet, column }: Props): JSX.Element {
  const cell = (register: number | undefined, n: number): JSX.Element =>
    register === undefined ? (
      <td key={n} />
    ) : (
      <td key={n} className="byte" title={`r${register}`}>
        {column ? hex(at.state.data[register], 2) : '··'}
      </td>
    );
  const caught = sheet.sum.map((_, n) => (n >= 2 ? sheet.catchers.at(n - 2) : undefined));
  return (
    <table className="forty-bits">
      <tbody>
        <tr>
          <th scope="row">40-bit sum, hex</th>
          {sheet.sum.toReversed().map(cell)}
        </tr>
        <tr>
          <th scope="row">catchers</th>
          {caught.toReversed().map(cell)}
        </tr>
      </tbody>
    </table>
  );
}

function Drawing({ at, sheet, current, width, height }: Props & Size): JSX.Element {
  const layout = useMemo(
    () => layOut(sheet.degree, sheet.rhombus.isSquare, { width, height }),
    [sheet, width, height],
  );
  return (
    <svg width={width} height={height} role="img" aria-label="The rhombus of coefficient products">
      <PowerBoxes sheet={sheet} layout={layout} cursor={at.cursor} />
      <Products run={at.run} sheet={sheet} layout={layout} cursor={at.cursor} current={current} />
    </svg>
  );
}

export function CoefficientView({ at }: { at: Inspection }): JSX.Element {
  const call = productShown(at);
  const sheet = coefficientSheetOf(at.run, call);
  const column = sheet.columns.find((one) => contains(one, at.cursor));
  // A product lasts until its last MUL has been added.
  const current = column?.products.find(({ dots }) =>
    contains({ start: dots[0].cycle, end: dots[dots.length - 1].cycle + 5 }, at.cursor),
  );
  const products = sheet.columns.flatMap((one) => one.products);
  const shown = { at, sheet, column, current };

  return (
    <Figure
      asTables={() => coefficientTables(sheet)}
      title={`${products.length} products of coefficients${sheet.rhombus.isSquare ? ` in place of ${sheet.degree ** 2}` : ''}, of which ${products.filter(wrapsRound).length} wrap round`}
      of={{ at, call }}
      caption="Each diamond is a 16×16-bit product, above its power of X. As X¹¹ = 3, the left half is tripled and joins the right."
      legend={
        <>
          <Swatch tint={tintOfProduct(false)}>a MUL that stays in its column</Swatch>
          <Swatch tint={tintOfProduct(true)}>one that wraps round</Swatch>
          <span>The boxes at the right are the result’s coefficients, in hex.</span>
        </>
      }
    >
      <AutoSizer className="coefficients">{(room) => <Drawing {...shown} {...room} />}</AutoSizer>
      <Sum {...shown} />
      <ProductReadout {...shown} />
    </Figure>
  );
}
