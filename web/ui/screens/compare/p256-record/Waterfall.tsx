import type { JSX } from 'react';
import type { RecordStep } from '../../../../analysis/compare/record';
import { count, shortCount, signedCount } from '../../../../lib/format';
import { X25519_RECORD } from '../../../../catalog/papers/citations';
import { classes } from '../../../kit/classes';

/** Totals as bars from 0, and each change as a bar from the total before it to the total after it. */
export function Waterfall({ steps }: { steps: RecordStep[] }): JSX.Element {
  const most = Math.max(...steps.map(({ total }) => total));
  const share = (cycles: number): string => `${(100 * cycles) / most}%`;
  const rival = { left: share(X25519_RECORD.cycles) };
  return (
    <table className="data waterfall">
      <thead>
        <tr>
          <th>Step</th>
          <th>Cycles</th>
          <th className="flow">
            <span className="published" style={rival}>
              X25519 by {X25519_RECORD.by}, {shortCount(X25519_RECORD.cycles)}
            </span>
          </th>
          <th>Why</th>
        </tr>
      </thead>
      <tbody>
        {steps.map(({ name, why, change, total, isPublished }) => {
          const before = change === undefined ? 0 : total - change;
          const kind = change === undefined ? 'tint-a' : change < 0 ? 'tint-right' : 'tint-wrong';
          return (
            <tr key={name} className={classes(change === undefined && 'strong')}>
              <td>{name}</td>
              <td className={classes(isPublished && 'published')}>
                {change === undefined ? count(total) : signedCount(change)}
              </td>
              <td className="flow">
                <i
                  className={isPublished ? 'is-published' : kind}
                  style={{ left: share(Math.min(before, total)), width: share(Math.abs(total - before)) }}
                />
                <i className="rival" style={rival} />
              </td>
              <td>{why}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
