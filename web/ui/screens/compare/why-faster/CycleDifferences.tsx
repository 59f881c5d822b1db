import { type JSX, memo } from 'react';
import { describeKernel } from '../../../../analysis/base/describe';
import { type Change, type Difference, quoteIfComma } from '../../../../analysis/compare/difference';
import { differenceTables } from '../../../../analysis/compare/tables';
import { nameAmong } from '../../../../catalog/groups';
import type { Kernel } from '../../../../catalog/model/kernel';
import { sum } from '../../../../lib/collections';
import { signedCount } from '../../../../lib/format';
import { classes, tintOf } from '../../../kit/classes';
import { type DataColumn, DataTable } from '../../../kit/tables/DataTable';
import { Card } from '../../../save/Card';
import { currentCatalog } from '../../../state/catalog';

const ROWS = 6;

/** Sums the rows beyond the first few into one. Only the screen does this, and an export has every row. */
function truncateChanges(changes: Change[]): Change[] {
  if (changes.length <= ROWS) return changes;
  const rest = changes.slice(ROWS - 1);
  const [first, second] = [0, 1].map((side) => sum(rest.map(({ cycles }) => cycles[side])));
  return [
    ...changes.slice(0, ROWS - 1),
    { name: `${rest.length} more`, cycles: [first, second], change: first - second },
  ];
}

function ChangeTable({ heading, changes }: { heading: string; changes: Change[] }): JSX.Element {
  const most = Math.max(1, ...changes.map(({ change }) => Math.abs(change)));
  const columns: DataColumn<Change>[] = [
    { title: heading, cell: ({ name }) => name },
    { title: 'A', cell: ({ cycles }) => cycles[0] },
    { title: 'B', cell: ({ cycles }) => cycles[1] },
    {
      title: 'A − B',
      headingProps: { colSpan: 2 },
      cell: ({ change }) => change,
      format: signedCount,
      cellProps: () => ({ className: 'strong' }),
    },
    {
      title: 'Bar',
      cell: ({ change }) => change,
      cellProps: () => ({ className: 'difference-bar' }),
      render: ({ name, change }) => (
        <i
          className={classes(heading === 'Class' ? tintOf(name) : 'tint-none', change < 0 && 'is-saved')}
          style={{ width: `${(42 * Math.abs(change)) / most}%` }}
        />
      ),
    },
  ];
  return <DataTable label={`By ${heading.toLowerCase()}`} columns={columns} items={changes} />;
}

interface Props {
  kernels: Kernel[];
  difference: Difference;
  seed?: number;
}

export const CycleDifferences = memo(
  function Changes({ kernels, difference, seed }: Props): JSX.Element {
    const lists = {
      Class: difference.byClass,
      Opcode: truncateChanges(difference.byOpcode),
      Phase: truncateChanges(difference.byPhase),
    };
    const name = kernels.map(({ id }) => currentCatalog().labelOf(id)).join('-against-');
    const [a, b] = kernels.map((kernel) => quoteIfComma(nameAmong(kernel, kernels)));
    return (
      <Card
        title={difference.sentence}
        caption={`A is ${a}, and B is ${b}. A bar to the left shows cycles that A saves, and one to the right cycles that it adds.`}
        exportOptions={{
          name,
          subject: `A is ${describeKernel(kernels[0], currentCatalog())}, and B is ${describeKernel(kernels[1], currentCatalog())}`,
          seed,
          tables: differenceTables(kernels, difference).map((table) => ({
            ...table,
            name: `${name}-${table.name}`,
          })),
        }}
      >
        <div className="changes">
          {Object.entries(lists).map(([heading, changes]) => (
            <ChangeTable key={heading} heading={heading} changes={changes} />
          ))}
        </div>
      </Card>
    );
  },
  (a, b) => a.difference === b.difference,
);
