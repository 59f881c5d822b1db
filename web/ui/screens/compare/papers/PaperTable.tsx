import { Fragment, type JSX } from 'react';
import type { ComparisonRow } from '../../../../analysis/compare/survey';
import {
  type FilledColumn,
  type FilledTable,
  isPairing,
  type Pairing,
} from '../../../../analysis/compare/studies';
import { builtInKernel } from '../../../../catalog/catalog';
import { formatRatio } from '../../../../lib/format';
import { type Cell, textOf } from '../../../../lib/table';
import { Powers } from '../../../kit/kernels/Powers';
import { exploreRouteFor } from '../../../state/compare-selection';
import { RouteLink } from '../../../state/RouteLink';

interface CellProps {
  cell: Pairing | Cell;
  column: FilledColumn;
  entries: readonly ComparisonRow[];
}

/** The cells for one published figure. In a column that we also measure, our figure and the ratio follow it. */
function Cells({ cell, column, entries }: CellProps): JSX.Element {
  if (!isPairing(cell)) {
    return (
      <>
        <td className={typeof cell === 'number' ? 'published paper-figure' : 'words'}>
          <Powers text={textOf(cell, column)} />
        </td>
        {column.hasOurs && <td colSpan={2} />}
      </>
    );
  }
  const { theirs, ours, ratio, worse, kernels, isMean } = cell;
  const inputs = entries.find(({ kernel }) => kernel === kernels[0])?.inputs;
  return (
    <>
      <td className="published paper-figure">{textOf(theirs, column)}</td>
      <td className="strong">
        {ours !== undefined && (
          <RouteLink
            to={exploreRouteFor(builtInKernel(kernels[0]), inputs)}
            title={`${kernels.join(', ')}${isMean ? ': a mean' : ''}`}
          >
            {column.format(ours)}
          </RouteLink>
        )}
      </td>
      <td className={worse ? 'ratio is-worse' : 'ratio'}>
        {ratio !== undefined && formatRatio(ratio)} {worse}
      </td>
    </>
  );
}

export function PaperTable({
  table,
  entries,
}: {
  table: FilledTable;
  entries: readonly ComparisonRow[];
}): JSX.Element {
  const { columns, rows, title, evidence = 'published' } = table;
  return (
    <div className="wide" tabIndex={0} role="group" aria-label={`The figures of ${title}`}>
      <table className="data paper-table">
        <thead>
          <tr>
            {columns.map(({ title, hasOurs }) =>
              hasOurs ? (
                <th key={title} colSpan={3} className="spanning">
                  {title}
                </th>
              ) : (
                <th key={title} rowSpan={2} className="words">
                  {title}
                </th>
              ),
            )}
          </tr>
          <tr>
            {columns
              .filter(({ hasOurs }) => hasOurs)
              .map(({ title }) => (
                <Fragment key={title}>
                  <th className="paper-figure">{evidence}</th>
                  <th>here</th>
                  <th className="ratio">ratio</th>
                </Fragment>
              ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, n) => (
            <tr key={n}>
              {row.map((cell, i) => (
                <Cells key={i} cell={cell} column={columns[i]} entries={entries} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
