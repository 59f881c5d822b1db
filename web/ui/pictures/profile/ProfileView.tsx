import type { JSX } from 'react';
import { costInWords, rootOf } from '../../../analysis/base/calls';
import { mergedTreeOf } from '../../../analysis/cost/merged';
import { profileOf } from '../../../analysis/cost/profile';
import { mergedTable, profileTables } from '../../../analysis/cost/tables';
import { lineTableOf } from '../../../analysis/program/line-table';
import { programOf } from '../../../analysis/program/values';
import { CLASS_TITLES, CYCLE_CLASSES } from '../../../avr/isa/instructions';
import { count, percent } from '../../../lib/format';
import { memoize } from '../../../lib/memoize';
import type { Run } from '../../../run/run';
import { Swatch } from '../../kit/charts/Legend';
import type { Inspection } from '../../state/cursor/inspection';
import { useDebuggerState } from '../../state/cursor/useDebuggerState';
import { Figure } from '../Figure';
import { FlameChart } from './FlameChart';
import { LineCosts } from './LineCosts';
import { MergedProfile } from './MergedProfile';
import './profile.css';
import { Totals } from './Totals';

const MERGED = {
  caption: 'Each box lies under the one it is part of. Repeats are merged, with the heaviest at the left.',
  hint: 'Click one to go there.',
};
const IN_TIME_ORDER = {
  caption: 'Time runs to the right, and each call or phase lies under the one it is part of.',
  hint: 'Click a call to zoom in.',
};

const fieldOperationsOf = memoize((run: Run) =>
  run.recording.calls.length > 1 ? costInWords(run, rootOf(run)) : '',
);

export function ProfileView({ at }: { at: Inspection }): JSX.Element {
  const { run } = at;
  const showsDetail = useDebuggerState('showsDetail');
  const { classes, stackBytes, loopCycles } = profileOf(run);
  const fieldOperations = fieldOperationsOf(run);
  return (
    <Figure
      asTables={() => [
        ...(showsDetail ? [] : [mergedTable(mergedTreeOf(run))]),
        ...(programOf(run) ? [lineTableOf(run)] : []),
        ...profileTables(profileOf(run)),
      ]}
      title={`Where the ${count(run.cycles)} cycles go`}
      hasDetail
      {...(showsDetail ? IN_TIME_ORDER : MERGED)}
      legend={CYCLE_CLASSES.map((name) => (
        <Swatch key={name} tint={`tint-${name}`}>
          {CLASS_TITLES[name]} {percent(classes[name].cycles / run.cycles)}
        </Swatch>
      ))}
    >
      <div className="profile">
        {showsDetail ? <FlameChart at={at} /> : <MergedProfile at={at} />}
        <p className="figures">
          {fieldOperations && (
            <span>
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
        {showsDetail ? <Totals run={run} /> : programOf(run) && <LineCosts run={run} />}
      </div>
    </Figure>
  );
}
