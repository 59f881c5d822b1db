import type { JSX } from 'react';
import { profileOf } from '../../../analysis/cost/profile';
import { profileTables } from '../../../analysis/cost/tables';
import { CLASS_TITLES, CYCLE_CLASSES } from '../../../avr/isa/instructions';
import { count, percent } from '../../../lib/format';
import { Swatch } from '../../kit/charts/Legend';
import type { Inspection } from '../../state/cursor/inspection';
import { Figure } from '../Figure';
import { FlameChart } from './FlameChart';
import './profile.css';
import { Totals } from './Totals';

export function ProfileView({ at }: { at: Inspection }): JSX.Element {
  const { run } = at;
  const { classes, fieldOperations, stackBytes, loopCycles } = profileOf(run);
  return (
    <Figure
      asTables={() => profileTables(profileOf(run))}
      title={`Where the ${count(run.cycles)} cycles go`}
      caption="Time runs to the right, and each call or phase lies under the one it is part of."
      hint="Click a call to zoom in."
      legend={CYCLE_CLASSES.map((name) => (
        <Swatch key={name} tint={`tint-${name}`}>
          {CLASS_TITLES[name]} {percent(classes[name].cycles / run.cycles)}
        </Swatch>
      ))}
    >
      <div className="profile">
        <FlameChart at={at} />
        <p className="figures">
          {fieldOperations && (
            <span title="M multiplications, S squarings, C products by a small constant, A additions or subtractions">
              Field operations <b>{fieldOperations}</b>
            </span>
          )}
          {loopCycles > 0 && (
            <span title="The cycles spent on loop control in the assembly routines">
              Loop overhead <b>{percent(loopCycles / run.cycles)}</b>
            </span>
          )}
          <span>
            Peak stack <b>{count(stackBytes)} B</b>
          </span>
          <span>
            Static RAM <b>{count(run.figures.staticRamBytes)} B</b>
          </span>
        </p>
        <Totals run={run} />
      </div>
    </Figure>
  );
}
