import { scaleLinear } from 'd3-scale';
import type { JSX } from 'react';
import { range } from '../../../lib/collections';
import { productWords, type Reduction } from '../../../analysis/product/reduction';
import { classes, tintOf } from '../../kit/classes';
import { AutoSizer } from '../../kit/charts/AutoSizer';
import { progressOf } from '../progress';

const WORDS_TOP = 15;
const WORD_HEIGHT = 17;
const RESULT_HEIGHT = 15;

/** Draws the product's words above the result's, with a line for each word that is folded into the result. */
export function Overhang({
  reduction,
  cursor,
}: {
  reduction: Reduction;
  cursor: number;
}): JSX.Element | null {
  const product = productWords(reduction);
  if (product.length === 0) return null;
  const { words } = reduction.result;
  const low = Math.min(...product.map(({ position }) => position));
  const high = low + product.length;

  return (
    <AutoSizer className="overhang">
      {({ width, height }) => {
        const x = scaleLinear([low, high], [width, 0]);
        const [from, to] = [WORDS_TOP + WORD_HEIGHT, height - RESULT_HEIGHT - 1];
        const cell = x(0) - x(1);
        const caption = (start: number, end: number, text: string): JSX.Element => (
          <text x={x((start + end) / 2)} y={10} textAnchor="middle" className="muted">
            {text}
          </text>
        );
        return (
          <svg
            width={width}
            height={height}
            role="img"
            aria-label="The product overhangs the range and folds in"
          >
            <rect className="range" x={x(words)} width={words * cell} height={height} rx={4} />
            {caption(0, words, 'the range of the result')}
            {low < 0 && caption(low, 0, 'overhang')}
            {high > words && caption(words, high, 'overhang')}
            {product.map(({ value, name, position, cycle }) => (
              <g key={name} className={classes('word', tintOf(value), cycle >= cursor && 'is-pending')}>
                <rect x={x(position + 1) + 1} y={WORDS_TOP} width={cell - 2} height={WORD_HEIGHT} rx={3} />
                <text x={x(position + 0.5)} y={WORDS_TOP + 12.5} textAnchor="middle">
                  {name}
                </text>
              </g>
            ))}
            {product.flatMap(({ value, name, position, tiles }) =>
              tiles.map((tile, n) => (
                <path
                  key={`${name} ${n}`}
                  className={classes(
                    'fold',
                    tintOf(value),
                    progressOf(tile, cursor),
                    tile.sign < 0 && 'is-negative',
                  )}
                  d={`M${x(position + 0.5)},${from}L${x(tile.word + 0.5)},${to}`}
                />
              )),
            )}
            {range(words).map((word) => (
              <g key={word} className="word tint-none">
                <rect x={x(word + 1) + 1} y={to} width={cell - 2} height={RESULT_HEIGHT} rx={3} />
                <text x={x(word + 0.5)} y={to + 11.5} textAnchor="middle">
                  r{word}
                </text>
              </g>
            ))}
          </svg>
        );
      }}
    </AutoSizer>
  );
}
