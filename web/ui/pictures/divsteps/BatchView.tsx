import type { JSX } from 'react';
import { costLetterOf, rootOf } from '../../../analysis/base/calls';
import {
  type Batch,
  batchIndexAt,
  divstepHintsOf,
  type Inversion,
  inversionOf,
} from '../../../analysis/inverse/divsteps';
import { divstepTables } from '../../../analysis/inverse/tables';
import { fieldOf } from '../../../catalog/model/curves';
import { count, several, signedCount } from '../../../lib/format';
import type { Call } from '../../../run/record';
import type { Run } from '../../../run/run';
import { Verdict } from '../../kit/Verdict';
import { Swatch } from '../../kit/charts/Legend';
import { NumberField } from '../../kit/forms/NumberField';
import { Powers } from '../../kit/kernels/Powers';
import { type DataColumn, DataTable } from '../../kit/tables/DataTable';
import { useDebuggerActions } from '../../state/cursor/actions';
import type { Inspection } from '../../state/cursor/inspection';
import { Figure } from '../Figure';
import { shortNumber } from '../ladder/numbers';
import { bitsOf, BitLengthChart, TINTS } from './BitLengthChart';

const rowText = (x: number, y: number, steps: number): string =>
  `(${count(x)}·f ${signedCount(y).replace(/^[+−]?/, (sign) => `${sign || '+'} `)}·g) / 2^${steps}`;

function titleOf(batches: Batch[]): string {
  const needed = batches.findIndex(({ g }) => g === 0n) + 1;
  if (needed === 0)
    return `g is still not 0 after ${batches.length === 1 ? 'the only batch' : `all ${batches.length} batches`}`;
  return `Here g is 0 after ${several(needed, 'batch', 'batches')}, but all ${batches.length} run, so the time tells nothing`;
}

type Row = readonly [name: string, formula: string, value: bigint];

const COLUMNS: DataColumn<Row>[] = [
  { title: 'Number', cell: ([name]) => name, render: ([name]) => <b>{name}</b> },
  { title: 'becomes', cell: ([, formula]) => formula, render: (_, text) => <Powers text={text} /> },
  {
    title: 'which is',
    // A value of up to three digits is exported as a number, and any other as it is shown.
    cell: ([, , value]) => (Math.abs(Number(value)) < 1000 ? Number(value) : shortNumber(value)),
    cellProps: ([, , value]) => ({ title: value.toString(16) }),
    render: ([, , value]) => <code>{shortNumber(value)}</code>,
  },
  { title: 'bits', cell: ([, , value]) => bitsOf(value) },
];

/** An inversion is named only if it is a part of something larger. */
export const whichInversion = (at: Inspection, call: Call): { at: Inspection; call: Call } | undefined =>
  costLetterOf(at.run, rootOf(at.run)) === 'I' ? undefined : { at, call };

export const modulusNameOf = (run: Run, { modulus }: Inversion): string =>
  modulus === fieldOf(run.kernel).p ? 'p' : 'n';

/** The detail of an inversion: the falling lengths of f and g, and the matrix of one batch. */
export function BatchView({
  at,
  call,
  hasDetail,
}: {
  at: Inspection;
  call: Call;
  hasDetail: boolean;
}): JSX.Element {
  const { moveCursor } = useDebuggerActions();
  const { run, cursor } = at;
  const inversion = inversionOf(run, call);
  const { batches } = inversion;
  const index = batchIndexAt(inversion, cursor);
  const batch = batches[index];
  const { stepsPerBatch, maxSteps } = divstepHintsOf(run);
  const [u, v, q, r] = batch.matrix;
  const modulusName = modulusNameOf(run, inversion);
  const rows: Row[] = [
    ['f', rowText(u, v, stepsPerBatch), batch.f],
    ['g', rowText(q, r, stepsPerBatch), batch.g],
    ['d', 'the same as f, but never halved', batch.d],
  ];

  return (
    <Figure
      asTables={() => divstepTables(inversion)}
      title={titleOf(batches)}
      of={whichInversion(at, call)}
      hasDetail={hasDetail}
      caption={`From f = ${modulusName} and g = a, each step halves g, after adding or subtracting f if g is odd. Once g is 0, f is ±1, and d gives the inverse.`}
      legend={
        <>
          <Swatch tint={TINTS.f}>f</Swatch>
          <Swatch tint={TINTS.g}>g</Swatch>
          <span>δ decides when f and g are swapped</span>
        </>
      }
    >
      <div className="divsteps">
        <BitLengthChart inversion={inversion} batch={batch} bound={maxSteps} />
        <header>
          <NumberField
            label="Batch"
            value={index}
            max={batches.length - 1}
            onCommit={(n) => moveCursor(batches[n].start)}
          />
          <span>
            takes <b>{count(batch.end - batch.start)}</b> cycles, and leaves δ ={' '}
            {`${batch.delta}`.replace('-', '−')}
          </span>
          <Verdict ok={batch.matches}>
            d·a {batch.matches ? 'is' : 'is not'} f times its power of 2, mod {modulusName}
          </Verdict>
        </header>
        <DataTable label="This batch" columns={COLUMNS} items={rows} />
      </div>
    </Figure>
  );
}
