import type { JSX } from 'react';
import { type MetricName, METRICS } from '../../../analysis/compare/metrics';
import { go } from '../../state/navigation';
import type { ComparePlace } from '../../../routes/route';

export function MetricSwitch({ place }: { place: ComparePlace }): JSX.Element {
  return (
    <div className="controls" role="group" aria-label="Measure">
      {(Object.keys(METRICS) as MetricName[]).map((metric) => (
        <button
          key={metric}
          type="button"
          className="button small"
          aria-pressed={metric === (place.metric ?? 'cycles')}
          onClick={() => go({ ...place, metric })}
        >
          {METRICS[metric].title}
        </button>
      ))}
    </div>
  );
}
