import type { JSX } from 'react';
import { type LookUp, NIBBLE_VALUES } from '../../../analysis/product/look-ups';
import { lookUpTables } from '../../../analysis/product/tables';
import { fromLittleEndian } from '../../../lib/bigint';
import { range } from '../../../lib/collections';
import { hex } from '../../../lib/format';
import { AutoSizer } from '../../kit/charts/AutoSizer';
import { Swatch } from '../../kit/charts/Legend';
import { classes } from '../../kit/classes';
import { type DataColumn, DataTable } from '../../kit/tables/DataTable';
import type { Inspection } from '../../state/cursor/inspection';
import { Figure } from '../Figure';
import { Readout } from '../Readout';
import { squaringShown } from '../calls';
import { entryOf, Fan, tintOfTable } from './Fan';
import { binary, type LookUpState, lookUpStateAt, termsOf } from './look-up-state';
import './binary.css';

const TABLE_TITLES: Record<string, string | undefined> = { spread: 'u²', folded: 'u²·(X⁷ + X)' };

function Bits({ value, length, tint }: { value: number; length: number; tint: string }): JSX.Element {
  return (
    <span className={`bit-row ${tint}`}>
      {[...binary(value, length)].map((bit, n) => (
        <span key={n} className={classes('tile', bit === '0' && 'is-pending')}>
          {bit}
        </span>
      ))}
    </span>
  );
}

/** Shows one table look-up, bit by bit. */
function LookUpDetail({ step }: { step: LookUp }): JSX.Element {
  const { position, digit, reads, at, table } = step;
  const goal = reads.length > 1 ? `added to C[${at + 1}] and C[${at}]` : `which is C[${at}]`;
  return (
    <p className="look-up-detail">
      <span>Nibble {position}</span>
      <Bits value={digit} length={4} tint="tint-a" />
      <span>becomes</span>
      <Bits value={entryOf(step)} length={8 * reads.length} tint={tintOfTable(table?.name)} />
      <span>{goal}</span>
    </p>
  );
}

/** The two look-up tables, as they are in RAM. */
function Tables({ state: { tables, data }, step }: { state: LookUpState; step: LookUp }): JSX.Element {
  const columns: DataColumn<LookUpState['tables'][number]>[] = [
    { title: 'u, in hex', cell: ({ name }) => TABLE_TITLES[name] },
    ...range(NIBBLE_VALUES).map((u): (typeof columns)[number] => ({
      title: u.toString(16),
      cell: ({ entries }) =>
        hex(Number(fromLittleEndian(entries[u].map((address) => data[address]))), 2 * entries[u].length),
      cellProps: (table) => ({ 'aria-current': (step.table === table && step.digit === u) || undefined }),
    })),
  ];
  return <DataTable className="look-ups" columns={columns} items={tables} />;
}

function describe({ span }: LookUpState, step: LookUp): string {
  if (span && step.start < span.start) return `Now: ${span.phase.title}.`;
  const square = `(${termsOf(step.digit)})²`;
  const term = step.table?.name === 'folded' ? `X^168·${square} = (X^7 + X)·${square}` : square;
  return `${term} = ${termsOf(entryOf(step))}`;
}

export function SpreadView({ at }: { at: Inspection }): JSX.Element {
  const call = squaringShown(at);
  const state = lookUpStateAt(at, call);
  const step = state.step ?? state.steps[0];
  return (
    <Figure
      asTables={() => lookUpTables(state)}
      title={`No products at all: ${state.steps.length} look-ups spread the bits`}
      of={{ at, call }}
      caption="Squaring moves bit i of A to bit 2i. The upper half would exceed X¹⁶⁷, so each of its bits is reduced into two bits."
      legend={
        <>
          <Swatch tint={tintOfTable('spread')}>lower half: spread</Swatch>
          <Swatch tint={tintOfTable('folded')}>upper half: spread and reduced</Swatch>
          <Swatch tint="tint-z">a 1 of C; two at one position cancel</Swatch>
        </>
      }
    >
      <AutoSizer className="binary fan">{(room) => <Fan state={state} {...room} />}</AutoSizer>
      <LookUpDetail step={step} />
      <Tables state={state} step={step} />
      <Readout hasPowers text={describe(state, step)} />
    </Figure>
  );
}
