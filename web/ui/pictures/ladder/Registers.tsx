import { type JSX, memo } from 'react';
import { ladderHintsOf, type LadderStep } from '../../../analysis/scalar/ladder';
import { checkStep, LADDER_FORMS } from '../../../analysis/scalar/ladder-check';
import type { LadderHints } from '../../../catalog/model/hints';
import type { Run } from '../../../run/run';
import { Verdict } from '../../kit/Verdict';
import { type DataColumn, DataTable } from '../../kit/tables/DataTable';
import { coordinateColumn, multipleOf } from './numbers';

function affineTitle({ form, powers }: LadderHints): string {
  if (form === 'co-z') return 'X / Z². The ladder never computes Z, so it is recovered here for display';
  return powers?.[0] === 2 ? 'X / Z²' : 'X / Z';
}

/** The ladder's points after this key bit, beside the reference's. */
export const Registers = memo(function Registers({ run, step }: { run: Run; step: LadderStep }): JSX.Element {
  const { registers, matches, invariantHolds } = checkStep(run, step);
  const shape = ladderHintsOf(run);
  const { bytes } = run.kernel.family;
  const points = registers.length > 1 ? 'points' : 'point';
  const { names } = LADDER_FORMS[shape.form];
  const rows = registers.map((register, i) => ({
    ...register,
    name: registers.length > 1 ? `R${i}` : 'Q',
    multiple: step.multiple + BigInt(i),
  }));
  type Row = (typeof rows)[number];
  const coordinate = (title: string, valueOf: (row: Row) => bigint | undefined): DataColumn<Row> =>
    coordinateColumn(title, valueOf, bytes, names.length > 2 ? 4 : 6);
  const columns: DataColumn<Row>[] = [
    {
      title: 'After this bit',
      cell: ({ name, multiple }) => `${name} = ${multipleOf(multiple, 'P')}`,
      cellProps: ({ multiple }) => ({ title: `0x${multiple.toString(16)}·P` }),
      render: ({ name, multiple }) => (
        <>
          <b>{name}</b> = {multipleOf(multiple, 'P')}
        </>
      ),
    },
    ...names.map((name, i) => coordinate(`${name} in RAM, hex`, ({ stored }) => stored[i])),
    { ...coordinate('affine x', ({ x }) => x), headingProps: { title: affineTitle(shape) } },
    coordinate('reference x', ({ expected }) => expected),
  ];
  return (
    <div className="ladder-registers">
      <DataTable columns={columns} items={rows} />
      <p>
        {invariantHolds !== undefined && (
          <Verdict ok={invariantHolds}>
            R1 − R0 {invariantHolds ? '=' : '≠'} P{shape.form === 'x-only' && ', up to signs'}
          </Verdict>
        )}
        <Verdict ok={matches}>
          {matches ? `bit and ${points} match the reference` : `bit or ${points} differ from the reference`}
        </Verdict>
      </p>
    </div>
  );
});
