import type { JSX, ReactNode } from 'react';
import { builtInKernel } from '../../../../catalog/catalog';
import type { Verdict } from '../../../../lab/verdict/verdict';
import { changeText, COST_TITLES } from '../../../../lab/verdict/wording';
import type { Cost } from '../../../../lab/work';
import { count } from '../../../../lib/format';
import { exploreRoute } from '../../../../routes/route';
import { RouteLink } from '../../../state/RouteLink';

const KEYS = Object.keys(COST_TITLES) as (keyof Cost)[];

/** What the kernel costs on its example, and by how much that differs from the others. */
export function Costs({
  verdict: { cost, rival, results },
  original,
}: {
  verdict: Verdict;
  original?: Cost;
}): JSX.Element | null {
  if (!cost) return null;
  const { min = 0, max = 0 } = results.cycles ?? {};
  const against = (label: ReactNode, other: Cost): JSX.Element => (
    <tr>
      <td>{label}</td>
      {KEYS.map((key) => (
        <td key={key} title={`That takes ${count(other[key])}`}>
          {changeText(cost[key], other[key])}
        </td>
      ))}
    </tr>
  );
  return (
    <table className="data costs">
      <thead>
        <tr>
          <th>On the example</th>
          {KEYS.map((key) => (
            <th key={key}>{COST_TITLES[key]}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr className="strong">
          <td>
            Yours {min < max && <span className="muted">{`(${count(min)} to ${count(max)} on others)`}</span>}
          </td>
          {KEYS.map((key) => (
            <td key={key}>{count(cost[key])}</td>
          ))}
        </tr>
        {original && against('Against its original', original)}
        {rival ? (
          against(
            <>
              Against{' '}
              <RouteLink
                to={exploreRoute(builtInKernel(rival.kernel))}
                title={`The catalogue’s fastest for this job: ${builtInKernel(rival.kernel).title}`}
              >
                {rival.kernel}
              </RouteLink>
            </>,
            rival,
          )
        ) : (
          <tr>
            <td colSpan={4} className="muted">
              The catalogue has no kernel for this job and size.
            </td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
