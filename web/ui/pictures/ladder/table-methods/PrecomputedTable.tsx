import { type JSX, memo } from 'react';
import { checkRecoding, checkEntry, checkSum, checkTable } from '../../../../analysis/scalar/digit-check';
import { type DigitStep, digitStepsOf, methodOf, entryLocationsOf } from '../../../../analysis/scalar/digits';
import { range } from '../../../../lib/collections';
import { signedCount } from '../../../../lib/format';
import type { Run } from '../../../../run/run';
import { Verdict } from '../../../kit/Verdict';
import { Powers } from '../../../kit/kernels/Powers';
import { type DataColumn, DataTable } from '../../../kit/tables/DataTable';
import { coordinateColumn, multipleOf } from '../numbers';

interface Props {
  run: Run;
  step: DigitStep;
}

/** Formats a step's digits, such as `−7` or `(+1, 0)`. */
export const digitsText = (digits: number[]): string =>
  digits.length === 1 ? signedCount(digits[0]) : `(${digits.map(signedCount).join(', ')})`;

/** Formats the table entry that a step adds, such as `−T3`. */
export const takenText = ({ taken }: DigitStep): string =>
  taken ? `${taken.isNegated ? '−' : '+'}T${taken.entry}` : '';

const MAX_ROWS = 8;

/** The entries to show: all of a short table, or of a long one those that this step and its neighbours use. */
function entriesShown(run: Run, step: DigitStep): number[] {
  const { length } = methodOf(run).entries;
  if (length <= MAX_ROWS) return range(length);
  const steps = digitStepsOf(run);
  const first = Math.min(steps.indexOf(step) - (steps.indexOf(step) % MAX_ROWS), steps.length - MAX_ROWS);
  const near = steps.slice(Math.max(0, first)).slice(0, MAX_ROWS);
  return [...new Set(near.flatMap(({ taken }) => taken?.entry ?? []))].sort((a, b) => a - b);
}

/** The table of precomputed points as it is in memory. The entry that this step uses is marked. */
export const PrecomputedTable = memo(function WalkTable({ run, step }: Props): JSX.Element {
  const { bytes } = run.kernel.family;
  const { entries } = methodOf(run);
  const shown = entriesShown(run, step);
  const memories = [
    ...new Set(entryLocationsOf(run).map(({ isInFlash }) => (isInFlash ? 'flash' : 'RAM'))),
  ].join(' or ');
  const soFar = digitStepsOf(run).filter(({ index }) => index >= step.index);
  const rows = shown.map((index) => ({ index, ...entries[index], ...checkEntry(run, index) }));
  type Row = (typeof rows)[number];
  const isTaken = ({ index }: Row): boolean => step.taken?.entry === index;
  const definitionOf = ({ name, expected }: Row): string => `${name}${expected ? '' : ' = ∞, never added'}`;
  const columns: DataColumn<Row>[] = [
    {
      title: shown.length < entries.length ? `Entry: ${shown.length} of ${entries.length}, in use` : 'Entry',
      cell: (row) => `T${row.index} = ${definitionOf(row)}${row.matches ? '' : ' differs'}`,
      render: (row) => (
        <>
          <b>T{row.index}</b> = <Powers text={definitionOf(row)} />{' '}
          {!row.matches && <Verdict ok={false}>differs</Verdict>}
        </>
      ),
    },
    { title: 'for digit', cell: ({ digits }) => `±${digitsText(digits).replaceAll('+', '')}` },
    coordinateColumn(`x in ${memories}, hex`, ({ stored, expected }) => expected && stored.x, bytes),
    coordinateColumn(`y in ${memories}, hex`, ({ stored, expected }) => expected && stored.y, bytes),
    {
      title: 'taken so far',
      cell: ({ index }) => soFar.filter(({ taken }) => taken?.entry === index).length,
    },
    {
      title: 'now',
      cell: (row) => (isTaken(row) ? `◀ ${step.taken?.isNegated ? 'negated' : 'as it is'}` : undefined),
      render: (_, text) => text && <b>{text}</b>,
    },
  ];
  return (
    <DataTable
      className="precomputed-table"
      label="The table"
      columns={columns}
      items={rows}
      rowProps={(row) => ({ 'aria-current': isTaken(row) || undefined })}
    />
  );
});

/** The running sum after this step, and whether it, the table and the digits match the reference. */
export const RunningSum = memo(function WalkSum({ run, step }: Props): JSX.Element {
  const { affine, matches } = checkSum(run, step);
  const isTableRight = checkTable(run).every((entry) => entry.matches);
  const recoding = checkRecoding(run);
  const terms = methodOf(run).bases.map((base, i) => multipleOf(step.multiples[i], base));
  return (
    <p className="running-sum">
      <span title={affine && `X/Z² = ${affine.x.toString(16)}`}>
        Then <b>R</b> = {terms.join(' + ').replace('+ −', '− ')} {!affine && '= ∞'}
      </span>
      <Verdict ok={matches && isTableRight}>
        {matches && isTableRight
          ? 'R and the table match the reference'
          : 'R or the table differs from the reference'}
      </Verdict>
      <Verdict ok={recoding.matches}>
        the digits {recoding.matches ? 'make' : 'do not make'} {recoding.names.join(' and ')}
      </Verdict>
    </p>
  );
});
