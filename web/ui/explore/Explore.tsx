import { type JSX, Suspense, useState } from 'react';
import { kernelFor } from '../../run/execute';
import { later } from '../shared/later';
import { PendingEditNote, ResultScope } from '../shared/outdated';
import { RunProgress } from '../shared/RunProgress';
import { keyOf, useRun } from '../shared/useRun';
import type { ExplorePlace } from '../../routes/place';
import { Catalogue } from './Catalogue';
import './explore.css';
import { ModulusBar } from './inputs/ModulusBar';
import { KernelHeader } from './KernelHeader';
import { Workbench } from './Workbench';

// It brings the readers of key formats with it, which the first screen does not need.
const InputsPanel = later(async () => (await import('./inputs/InputsPanel')).InputsPanel);

export function Explore({ place }: { place: ExplorePlace }): JSX.Element {
  const kernel = kernelFor(place);
  const state = useRun(place);
  // Undefined until the panel is first opened. After that it stays, hidden or not, and keeps what was typed.
  const [showsInputs, setShowsInputs] = useState<boolean>();
  // The run for the modulus before stays on show until the next is there, but its values mean nothing for this one.
  const run = state.run?.kernel.id === kernel.id ? state.run : undefined;
  const ownRun = run?.kernel === kernel ? run : undefined;

  return (
    <div className="explore">
      <Catalogue
        current={kernel.id}
        params={place.params}
        inputs={place.inputs}
        raw={place.raw}
        notation={place.notation}
        message={place.message}
      />
      <main>
        <ResultScope jobs={run ? [state] : []}>
          <KernelHeader
            kernel={kernel}
            run={ownRun}
            showsInputs={showsInputs ?? false}
            setShowsInputs={setShowsInputs}
          />
          {kernel.params && <ModulusBar params={kernel.params} />}
          <div hidden={!showsInputs}>
            <Suspense>
              {showsInputs !== undefined && (
                <InputsPanel
                  key={keyOf({ ...place, inputs: {}, raw: false })}
                  kernel={kernel}
                  run={ownRun}
                  inputs={place.inputs}
                  raw={place.raw}
                  notation={place.notation}
                  message={place.message}
                />
              )}
            </Suspense>
          </div>
          <div className="stage">
            {run && <Workbench key={kernel.id} run={run} place={place} />}
            <div className={run ? 'progress-over' : 'progress-alone'}>
              <RunProgress kernel={kernel} state={state} />
              {run && state.status.kind === 'done' && <PendingEditNote />}
            </div>
          </div>
        </ResultScope>
      </main>
    </div>
  );
}
