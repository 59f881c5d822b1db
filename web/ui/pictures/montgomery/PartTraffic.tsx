import { type JSX, memo } from 'react';
import { kernelOf } from '../../../analysis/base/calls';
import { trafficOf } from '../../../analysis/product/montgomery';
import type { Call } from '../../../run/record';
import type { Run } from '../../../run/run';

/** The measured loads and stores of CIOC's parts, beside the paper's for part 1. */
export const PartTraffic = memo(function PartTraffic({
  run,
  call,
}: {
  run: Run;
  call: Call;
}): JSX.Element | null {
  const { traffic, paper } = kernelOf(run, call)?.published ?? {};
  if (!traffic) return null;
  const { loads, stores } = trafficOf(run, call, traffic.phase);
  const row = (name: string, ...counts: number[]): JSX.Element => (
    <>
      <td>{name}</td>
      {counts.map((count, i) => (
        <td key={i}>{count}</td>
      ))}
    </>
  );
  return (
    <table className="data part-traffic" aria-label="Loads and stores">
      <thead>
        <tr>
          <td />
          <th>loads</th>
          <th>stores</th>
        </tr>
      </thead>
      <tbody>
        <tr>{row('Part 1', loads[0], stores[0])}</tr>
        <tr className="published" title={`${paper?.citation} Its Table 2 counts part 1 alone.`}>
          {row('Paper’s Table 2', traffic.loads, traffic.stores)}
        </tr>
        <tr>{row('The rest', loads[1], stores[1])}</tr>
      </tbody>
    </table>
  );
});
