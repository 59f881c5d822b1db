import { type JSX, useState } from 'react';
import { kernelNamed } from '../../run/execute';
import { RunProgress } from '../shared/RunProgress';
import { useRun } from '../shared/useRun';
import type { ExplorePlace } from '../shell/place';
import { Catalogue } from './Catalogue';
import './explore.css';
import { InputsPanel } from './inputs/InputsPanel';
import { KernelHeader } from './KernelHeader';
import { Workbench } from './Workbench';

export function Explore({ place }: { place: ExplorePlace }): JSX.Element {
  const kernel = kernelNamed(place.kernel);
  const state = useRun(place);
  const [showsInputs, setShowsInputs] = useState(false);
  const run = state.run?.kernel === kernel ? state.run : undefined;

  return (
    <div className="explore">
      <Catalogue current={kernel.id} />
      <main>
        <KernelHeader kernel={kernel} run={run} showsInputs={showsInputs} setShowsInputs={setShowsInputs} />
        <div hidden={!showsInputs}>
          <InputsPanel
            key={kernel.id}
            kernel={kernel}
            run={run}
            inputs={place.inputs}
            raw={place.raw}
            notation={place.notation}
          />
        </div>
        <div className="stage">
          {run && <Workbench key={kernel.id} run={run} place={place} />}
          <div className={run ? 'progress-over' : 'progress-alone'}>
            <RunProgress kernel={kernel.id} state={state} />
          </div>
        </div>
      </main>
    </div>
  );
}
