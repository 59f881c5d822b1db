import { type JSX, memo } from 'react';
import { describeKernel } from '../../../../analysis/base/describe';
import { type Change, type Difference, quoted } from '../../../../analysis/compare/difference';
import { differenceTables } from '../../../../analysis/compare/tables';
import { nameAmong } from '../../../../catalog/groups';
import type { Kernel } from '../../../../catalog/model/kernel';
import { sum } from '../../../../lib/collections';
import { count, signedCount } from '../../../../lib/format';
import { classes, tintOf } from '../../../kit/classes';
import { Card } from '../../../save/Card';
import { currentCatalog } from '../../../state/catalog';

const ROWS = 6;

/** Saved tables have every row. */
function shortened(changes: Change[]): Change[] {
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
  return (
    <table className="data" aria-label={`By ${heading.toLowerCase()}`}>
      <thead>
        <tr>
          <th>{heading}</th>
          <th>A</th>
          <th>B</th>
          <th colSpan={2}>A − B</th>
        </tr>
      </thead>
      <tbody>
        {changes.map(({ name, cycles, change }) => (
          <tr key={name}>
            <td>{name}</td>
            <td>{count(cycles[0])}</td>
            <td>{count(cycles[1])}</td>
            <td className="strong">{signedCount(change)}</td>
            <td className="swing">
              <i
                className={classes(
                  heading === 'Class' ? tintOf(name) : 'tint-none',
                  change < 0 && 'is-saved',
                )}
                style={{ width: `${(42 * Math.abs(change)) / most}%` }}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  kernels: Kernel[];
  difference: Difference;
  seed?: number;
}

export const Changes = memo(
  function Changes({ kernels, difference, seed }: Props): JSX.Element {
    const lists = {
      Class: difference.byClass,
      Opcode: shortened(difference.byOpcode),
      Phase: shortened(difference.byPhase),
    };
    const name = kernels.map(({ id }) => currentCatalog().labelOf(id)).join('-against-');
    const [a, b] = kernels.map((kernel) => quoted(nameAmong(kernel, kernels)));
    return (
      <Card
        title={difference.sentence}
        reading={`A is ${a}, and B is ${b}. A bar to the left is what A saves, in cycles.`}
        saved={{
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
