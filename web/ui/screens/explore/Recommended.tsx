import { type JSX, memo } from 'react';
import { RECOMMENDED } from '../../../routes/recommended';
import { RouteLink } from '../../state/RouteLink';

/** The few kernels with which the catalogue begins. */
export const Recommended = memo(function Recommended(): JSX.Element {
  return (
    <details className="recommended" open>
      <summary>Start here</summary>
      {RECOMMENDED.map(({ title, note, route }) => (
        <RouteLink key={title} to={route} title={`${title}: ${note}`}>
          {title}
        </RouteLink>
      ))}
    </details>
  );
});
