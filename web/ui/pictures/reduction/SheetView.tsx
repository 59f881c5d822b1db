import type { JSX } from 'react';
import { symbolOf } from '../../../analysis/base/calls';
import { reductionOf, type Sheet } from '../../../analysis/product/reduction';
import { reductionTables } from '../../../analysis/product/tables';
import { Swatch } from '../../kit/charts/Legend';
import { tintOf } from '../../kit/classes';
import { Figure } from '../Figure';
import type { ReductionProps } from './props';
import './sheet.css';
import { SheetGrid } from './SheetGrid';
import { StoredResult } from './StoredResult';
import { Traffic } from './Traffic';

/** The legend's text for a kind of word, keyed by the value that the words come from, or else by their name. */
const HALF_TITLES: Record<string, string | undefined> = {
  l: 'LA, L’s low half',
  h: 'HB, H’s high half',
  q: 'the quotient',
  qu: 'the quotient times u',
  s: 'the high half, shifted',
  U: 'second fold',
  V: 'third fold',
  u: 'the top of p',
};

function titleOf({ rows, wordBytes }: Sheet): string {
  const isWordByWord = rows.at(0)?.tiles.length === 1;
  return isWordByWord
    ? `Sum scanning: each ${8 * wordBytes}-bit word of the result is summed whole, in turn`
    : `The result as a signed sum of ${8 * wordBytes}-bit words`;
}

/** The detail of a reduction: every addition that made the result, as the kernel scheduled it. */
export function SheetView({ at, call }: ReductionProps): JSX.Element {
  const { run, cursor } = at;
  const reduction = reductionOf(run, call);
  const { flow, shared, result, folds } = reduction;
  const terms = result.rows.flatMap(({ tiles }) => tiles.flatMap((tile) => tile.terms));
  // Maps each kind of word to the value that it comes from, such as l0 to l3 to L.
  const sources = new Map(terms.map(({ name, bytes }) => [name, bytes[0].name]));
  for (const { name } of folds) sources.delete(name);

  return (
    <Figure
      asTables={() => reductionTables(reduction)}
      title={titleOf(result)}
      of={{ at, call }}
      hasDetail
      caption="Each row is one carry chain, with its carry at the left. A tile names the word added; a plain tile is padding, in hex."
      legend={
        <>
          {[...sources].map(([name, value]) => (
            <Swatch key={name} tint={tintOf(value)}>
              <code>{name}0…</code> {HALF_TITLES[value] ?? HALF_TITLES[name] ?? `of ${value}`}
            </Swatch>
          ))}
          <Swatch tint="tint-c">
            <code>c, cy</code> carries
          </Swatch>
          <span className="key">
            <i className="swatch tint-none is-negative" />
            subtracted
          </span>
        </>
      }
    >
      <div className="reduction">
        <div className="side-by-side">
          {symbolOf(run, call) === flow.kernel.symbol && <Traffic kernel={flow.kernel} />}
          {shared && <SheetGrid sheet={shared} cursor={cursor} />}
        </div>
        <SheetGrid sheet={result} cursor={cursor} folds={folds} total={flow.resultBytes} />
        <StoredResult flow={flow} cursor={cursor} />
      </div>
    </Figure>
  );
}
