/** The five terms of a level at their shifts, as a written addition. */
import type { JSX } from 'react';
import { toHex } from '../../../lib/bigint';
import { classes, tintOf } from '../../kit/classes';
import { progressOf } from '../progress';
import type { StepProps } from './Products';
import type { Point } from './layout';
import { DIGIT_WIDTH, Formula, hexToFit } from './notation';

/** The room at the left for the names of the longest rows. */
const GUTTER = 30;
const RULE_GAP = 5;
const MIN_WIDTH_FOR_ONE_LINE = 120;

interface BarProps extends Point {
  width: number;
  height: number;
  className: string;
  label: string;
  bytes: number;
  /** The value once it is complete, or a remark in its place. */
  value: bigint | string;
}

/** If every digit fits, each byte stands in its own column, so that the sum can be checked by eye. */
function Bar({ x, y, width, height, className, label, bytes, value }: BarProps): JSX.Element {
  const baseline = y + height / 2 + 4;
  const pitch = width / bytes;
  const pairs =
    typeof value === 'bigint' && pitch >= 2 * DIGIT_WIDTH + 2 ? toHex(value, bytes).match(/..?/g) : null;
  return (
    <g className={classes('addend', className)}>
      <rect className="box" x={x} y={y + 1.5} width={width} height={height - 3} rx={3} />
      <Formula x={x - 5} y={baseline + 0.5} className="label">
        {label}
      </Formula>
      {pairs?.length === bytes ? (
        <text y={baseline} className="number">
          {pairs.map((pair, n) => (
            <tspan key={n} x={x + (n + 0.5) * pitch}>
              {pair}
            </tspan>
          ))}
        </text>
      ) : (
        <text x={x + width / 2} y={baseline} className={typeof value === 'bigint' ? 'number' : 'muted'}>
          {typeof value === 'bigint' ? hexToFit(value, bytes, width - 6) : value}
        </text>
      )}
    </g>
  );
}

export function Recombination({ level, notation, layout: { sum }, cursor }: StepProps): JSX.Element {
  const { terms, total, halfBytes, m } = level;
  const { rowHeight } = sum;
  const quarter = (sum.width - GUTTER) / 4;
  /** The x of a place value, counted in halves from the right. */
  const at = (shift: number): number => sum.width - shift * quarter;
  const isSignKnown = level.isSquare || level.isOfSums || cursor >= level.signCycle;
  const isComplete = total !== undefined && cursor >= total.cycle;
  const isLong = quarter >= MIN_WIDTH_FOR_ONE_LINE;
  const crossLines = isLong ? [`= ${notation.crossSum}`] : notation.crossSum.split(/ (?=\+)/);
  return (
    <g transform={`translate(${sum.x} ${sum.y})`}>
      {[0, 1, 2].map((shift) => (
        <g key={shift} className="place">
          <path d={`M${at(shift)},-16V${5 * rowHeight}`} />
          <Formula x={at(shift) - 4} y={-4}>
            {shift ? `× 2^${8 * halfBytes * shift}` : '× 1'}
          </Formula>
        </g>
      ))}
      <g className="cross">
        <rect
          x={at(3) - GUTTER - 2}
          y={rowHeight}
          width={3 * quarter + GUTTER + 2}
          height={3 * rowHeight}
          rx={3}
        />
        {crossLines.map((line, n) => (
          <Formula
            key={n}
            x={at(0.5)}
            y={2.5 * rowHeight + 4 + 16 * (n - (crossLines.length - 1) / 2)}
            className={isLong ? 'name' : 'small'}
          >
            {line}
          </Formula>
        ))}
      </g>
      {terms.map(({ product, sign, shift }, row) => (
        <Bar
          key={row}
          x={at(shift + 2)}
          y={row * rowHeight}
          width={2 * quarter}
          height={rowHeight}
          className={classes(
            tintOf(product.name),
            progressOf(product.node, cursor),
            product.isWrong && 'is-wrong',
          )}
          label={row === 0 ? product.name : `${product === m && !isSignKnown ? '±' : sign} ${product.name}`}
          bytes={2 * halfBytes}
          value={
            cursor >= product.node.end ? product.value : cursor >= product.node.start ? 'under way' : '?'
          }
        />
      ))}
      <path className="rule" d={`M0,${5 * rowHeight + RULE_GAP / 2}H${sum.width}`} />
      <Bar
        x={GUTTER}
        y={5 * rowHeight + RULE_GAP}
        width={4 * quarter}
        height={rowHeight}
        className={classes(
          'total tint-z',
          !isComplete && 'is-pending',
          isComplete && total.isWrong && 'is-wrong',
        )}
        label={isComplete && total.isWrong ? '✗' : notation.whole}
        bytes={4 * halfBytes}
        value={
          isComplete
            ? total.value
            : total
              ? '?'
              : isLong
                ? 'never formed: this kernel reduces the five terms as it adds them'
                : 'never formed: reduced at once'
        }
      />
    </g>
  );
}
