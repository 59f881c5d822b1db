import type { JSX, ReactNode } from 'react';
import { builtInKernel } from '../../../../catalog/catalog';
import type { Kernel } from '../../../../catalog/model/kernel';
import { fieldKernelsOf } from '../../../../catalog/programs/fields';
import type { Verdict } from '../../../../lab/verdict/verdict';
import { changeText, COST_TITLES } from '../../../../lab/verdict/wording';
import type { Cost, Work } from '../../../../lab/work';
import { count } from '../../../../lib/format';
import { exploreRoute } from '../../../../routes/route';
import { type DataColumn, DataTable } from '../../../kit/tables/DataTable';
import { RouteLink } from '../../../state/RouteLink';

const KEYS = Object.keys(COST_TITLES) as (keyof Cost)[];

interface Row {
  name: string;
  detail?: ReactNode;
  /** The cost that this row compares with. The user kernel's own row has none. */
  other?: Cost;
}

/** The kernel's cost on its example, compared with its original version and with the catalogue's fastest kernel. */
export function Costs({
  verdict: { cost, rival, results },
  kernel: { family, build },
  original,
}: {
  verdict: Verdict;
  kernel: Kernel;
  original?: Work['original'];
}): JSX.Element | null {
  if (!cost) return null;
  const { min = 0, max = 0 } = results.cycles ?? {};
  const columns: DataColumn<Row>[] = [
    {
      title: 'On the example',
      cell: ({ name }) => name,
      render: ({ name, detail }) => (
        <>
          {name} {detail}
        </>
      ),
    },
    ...KEYS.map((key): DataColumn<Row> => ({
      title: COST_TITLES[key],
      cell: ({ other }) => (other ? changeText(cost[key], other[key]) : cost[key]),
      cellProps: ({ other }) => other && { title: `That kernel takes ${count(other[key])}` },
    })),
  ];
  const spread = min < max && (
    <span className="muted">{`(${count(min)} to ${count(max)} on other inputs)`}</span>
  );
  const rows: Row[] = [{ name: 'Yours', detail: spread }];
  if (original) {
    const earlier = fieldKernelsOf(family.id).find(({ id }) => id === original.fieldKernels);
    const detail = earlier && earlier.id !== build?.curveProgram?.fieldKernels && (
      <span className="muted">({earlier.title})</span>
    );
    rows.push({ name: 'Against its original', detail, other: original });
  }
  if (rival) {
    const kernel = builtInKernel(rival.kernel);
    const link = (
      <RouteLink to={exploreRoute(kernel)} title={`The catalogue’s fastest for this job: ${kernel.title}`}>
        {kernel.id}
      </RouteLink>
    );
    rows.push({ name: 'Against', detail: link, other: rival });
  }
  return (
    <DataTable
      className="costs"
      columns={columns}
      items={rows}
      rowProps={({ other }) => ({ className: other ? undefined : 'strong' })}
    >
      {!rival && (
        <tr>
          <td colSpan={columns.length} className="muted">
            The catalogue has no kernel for this job and size.
          </td>
        </tr>
      )}
    </DataTable>
  );
}
