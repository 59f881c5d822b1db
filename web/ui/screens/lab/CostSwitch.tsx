import type { JSX } from 'react';
import type { LabRoute } from '../../../routes/route';
import { replaceLabRoute } from './route';

const CHOICES: [costs: LabRoute['costs'], label: string, title: string][] = [
  [undefined, 'Each', 'The cycles and field operations of one execution of each line, on average'],
  ['total', 'Total', 'The cycles and field operations of all executions of each line'],
  ['off', 'Off', 'Leave the room to the text'],
];

/** Chooses what the editor's margin says about each line of a curve program. */
export const CostSwitch = ({ costs }: Pick<LabRoute, 'costs'>): JSX.Element => (
  <div className="controls cost-switch" role="group" aria-label="Cost of each line">
    <span className="muted">Cycles</span>
    {CHOICES.map(([choice, label, title]) => (
      <button
        key={label}
        type="button"
        className="button small"
        title={title}
        aria-pressed={choice === costs}
        onClick={() => replaceLabRoute({ costs: choice })}
      >
        {label}
      </button>
    ))}
  </div>
);
