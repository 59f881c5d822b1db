import { type JSX, memo } from 'react';
import { shortName } from '../../../analysis/base/calls';
import { percent, several, shortCount } from '../../../lib/format';
import { profileOf } from '../../../analysis/cost/profile';
import type { Run } from '../../../run/run';
import { tintOf } from '../../kit/classes';

interface Row {
  name: string;
  title?: string;
  tint: string;
  times?: number;
  cycles: number;
}

function Table({
  heading,
  times,
  rows,
  whole,
}: {
  heading: string;
  times?: string;
  rows: Row[];
  whole: number;
}): JSX.Element {
  const most = Math.max(...rows.map(({ cycles }) => cycles));
  return (
    <div tabIndex={0} role="group" aria-label={`Cycles by ${heading.toLowerCase()}`}>
      <table className="data">
        <thead>
          <tr>
            <th>{heading}</th>
            {times && <th>{times}</th>}
            <th>cycles</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.name} title={`${row.title ?? row.name}: ${percent(row.cycles / whole)} of the run`}>
              <td className="with-bar">
                {row.name}
                <i className={row.tint} style={{ width: `${(100 * row.cycles) / most}%` }} />
              </td>
              {row.times !== undefined && <td data-value={row.times}>{shortCount(row.times)}</td>}
              <td data-value={row.cycles}>{shortCount(row.cycles)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The whole run by function, phase and opcode. */
export const Totals = memo(function Totals({ run }: { run: Run }): JSX.Element {
  const { functions, phases, opcodes } = profileOf(run);
  const prefix = (symbol: string): string =>
    functions.length > 1 ? `${shortName(run, symbol).split('_')[0]} · ` : '';
  const byFunction = functions.map(({ name, calls, cycles, selfCycles }) => ({
    name: shortName(run, name),
    title: `${name}, ${several(cycles, 'cycle')} with what it calls; its own`,
    tint: 'tint-none',
    times: calls,
    cycles: selfCycles,
  }));
  const byPhase = phases.map(({ function: symbol, phase, title, cycles }) => ({
    name: prefix(symbol) + phase,
    title,
    tint: tintOf(phase),
    cycles,
  }));
  const byOpcode = opcodes.map((row) => ({
    name: row.mnemonic,
    tint: `tint-${row.class}`,
    times: row.count,
    cycles: row.cycles,
  }));
  return (
    <div className="totals">
      <Table heading="Function, less callees" times="calls" rows={byFunction} whole={run.cycles} />
      {byPhase.length > 0 && <Table heading="Phase" rows={byPhase} whole={run.cycles} />}
      <Table heading="Opcode" times="runs" rows={byOpcode} whole={run.cycles} />
    </div>
  );
});
