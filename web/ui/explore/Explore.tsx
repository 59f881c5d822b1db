import { type JSX, useState } from 'react';
import { kernelFor } from '../../run/execute';
import { RunProgress } from '../shared/RunProgress';
import { keyOf, useRun } from '../shared/useRun';
import type { ExplorePlace } from '../../routes/place';
import { Catalogue } from './Catalogue';
import './explore.css';
import { InputsPanel } from './inputs/InputsPanel';
import { ModulusBar } from './inputs/ModulusBar';
import { KernelHeader } from './KernelHeader';
import { Workbench } from './Workbench';

export function Explore({ place }: { place: ExplorePlace }): JSX.Element {
  const kernel = kernelFor(place);
  const state = useRun(place);
  const [showsInputs, setShowsInputs] = useState(false);
  // The run for the modulus before stays on show until the next is there, but its values mean nothing for this one.
  const run = state.run?.kernel.id === kernel.id ? state.run : undefined;
  const ownRun = run?.kernel === kernel ? run : undefined;

  return (
    <div className="explore">
      <Catalogue current={kernel.id} params={place.params} />
      <main>
        <KernelHeader
          kernel={kernel}
          run={ownRun}
          showsInputs={showsInputs}
          setShowsInputs={setShowsInputs}
        />
        {kernel.params && <ModulusBar params={kernel.params} />}
        <div hidden={!showsInputs}>
          <InputsPanel
            key={keyOf({ ...place, inputs: {}, raw: false })}
            kernel={kernel}
            run={ownRun}
            inputs={place.inputs}
            raw={place.raw}
            notation={place.notation}
          />
        </div>
        <div className="stage">
          {run && <Workbench key={kernel.id} run={run} place={place} />}
          <div className={run ? 'progress-over' : 'progress-alone'}>
            <RunProgress kernel={kernel} state={state} />
          </div>
        </div>
      </main>
    </div>
  );
}
