import type { JSX } from 'react';
import { type MetricName, METRICS } from '../../../analysis/compare/metrics';
import { pushRoute } from '../../state/navigation';
import type { CompareRoute } from '../../../routes/route';

export function MetricSwitch({ route }: { route: CompareRoute }): JSX.Element {
  return (
    <div className="controls" role="group" aria-label="Measure">
      {(Object.keys(METRICS) as MetricName[]).map((metric) => (
        <button
          key={metric}
          type="button"
          className="button small"
          aria-pressed={metric === (route.metric ?? 'cycles')}
          onClick={() => pushRoute({ ...route, metric })}
        >
          {METRICS[metric].title}
        </button>
      ))}
    </div>
  );
}
