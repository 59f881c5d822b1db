import type { JSX } from 'react';
import { range } from '../../../lib/collections';
import type { KaratsubaNode } from '../../../analysis/product/karatsuba';
import { classes, tintOf } from '../../kit/classes';
import { progressOf } from '../progress';

/** Shows how a node's three sub-products line up, in quarters of its product, with the highest at the left. */
export function Recombination({ node, cursor }: { node: KaratsubaNode; cursor: number }): JSX.Element {
  const [l, h, m] = node.children;
  const isAdded = m.sign?.found === '+';
  const bar = (part: KaratsubaNode, label: string, row: number, column: number): JSX.Element => (
    <span
      className={classes(
        'tile',
        tintOf(part.part[0]),
        progressOf(part, cursor),
        label[0] === '−' && 'is-negative',
      )}
      style={{ gridRow: row, gridColumn: `${column} / span 2` }}
    >
      {label}
    </span>
  );
  return (
    <div className="recombination">
      <div>
        <h3>How {node.path || 'the product'} recombines</h3>
        <p>
          L + (L + H {m.sign?.found} M)·2<sup>{4 * node.factorBytes}</sup> + H·2
          <sup>{8 * node.factorBytes}</sup>
        </p>
        <p className="muted">
          {isAdded
            ? 'One difference is negative, so M is added.'
            : 'The differences agree in sign, so M is subtracted.'}
        </p>
      </div>
      <div className="alignment">
        {bar(h, 'H', 1, 1)}
        {bar(l, 'L', 1, 3)}
        {bar(l, '+L', 2, 2)}
        {bar(h, '+H', 3, 2)}
        {bar(m, `${m.sign?.found}M`, 4, 2)}
        {range(4).map((quarter) => (
          <span key={quarter} className="scale" style={{ gridRow: 5, gridColumn: 4 - quarter }}>
            byte {(quarter * node.factorBytes) / 2}
          </span>
        ))}
      </div>
    </div>
  );
}
