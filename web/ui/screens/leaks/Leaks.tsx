import { Bug, Pencil } from 'lucide-react';
import { type JSX, memo } from 'react';
import { verdictOf } from '../../../analysis/leaks/verdict';
import type { Kernel } from '../../../catalog/model/kernel';
import { secretsOf } from '../../../catalog/model/secrets';
import { completed, kernelFor, kernelNamed } from '../../../run/execute';
import { figuresOf } from '../../../run/manifest';
import type { Run } from '../../../run/run';
import { KernelTree } from '../../kit/kernels/KernelTree';
import { LeakMark } from '../../kit/kernels/LeakMark';
import { PendingEditNote, ResultScope } from '../../kit/outdated';
import { RunProgress } from '../../state/jobs/RunProgress';
import { useCurrentInView } from '../../kit/hooks/useCurrentInView';
import { keyOf, useRun } from '../../state/jobs/useRun';
import { Verdict } from '../../kit/Verdict';
import { useNavigation } from '../../state/navigation';
import { LEAK_VIEWS, type LeaksPlace, type LeakView } from '../../../routes/route';
import { PlaceLink } from '../../state/RouteLink';
import { Attack } from './attack/Attack';
import './leaks.css';
import { Pair } from './Pair';
import { adjustPlace, changePlace, exploring, type ViewProps, withKernel } from './route';
import { Power } from './Power';
import { Secrets } from './Secrets';
import { Timing } from './Timing';
import { Tracking } from './Tracking';

const VIEWS: Record<LeakView, { title: string; View(props: ViewProps): JSX.Element; needsSecret?: boolean }> =
  {
    tracking: { title: 'Secret tracking', View: Tracking },
    pair: { title: 'Two secrets', View: Pair, needsSecret: true },
    timing: { title: 'Timing', View: Timing, needsSecret: true },
    power: { title: 'Power', View: Power },
    attack: { title: 'The attack', View: (props) => <Attack {...props} name="shape" /> },
    limit: { title: 'The limit of regular code', View: (props) => <Attack {...props} name="amplitude" /> },
  };

const Kernels = memo(
  function Kernels({ place }: { place: LeaksPlace }): JSX.Element {
    const manifest = useNavigation((state) => state.manifest);
    return (
      <nav ref={useCurrentInView(place.kernel)} className="catalogue" aria-label="Kernels">
        <KernelTree marked={[place.kernel]}>
          {({ id, method, title }) => (
            <PlaceLink
              key={id}
              to={withKernel(place, id)}
              title={title}
              aria-current={id === place.kernel ? 'page' : undefined}
            >
              {method}{' '}
              {manifest && (
                <LeakMark verdict={verdictOf(figuresOf(manifest, kernelNamed(id)).leaks)} isAlone />
              )}
            </PlaceLink>
          )}
        </KernelTree>
      </nav>
    );
  },
  // The list's links hold neither the cursor nor the zoom, which change with every frame.
  ({ place: before }, { place }) =>
    (['kernel', 'params', 'inputs', 'other', 'raw', 'view', 'seed', 'model', 'noise'] as const).every(
      (field) => before[field] === place[field],
    ),
);

function Heading({ place, kernel, run }: { place: LeaksPlace; kernel: Kernel; run?: Run }): JSX.Element {
  const { showsInputs = false } = place;
  const secrets = secretsOf(kernel).map(({ name }) => name);
  const mayType = secrets.length > 0 && place.view !== 'pair';
  return (
    <>
      <header className="spread-out">
        <h1>{kernel.title}</h1>
        <div className="controls">
          {run?.refusal && <b className="verdict is-wrong">The chip refused: {run.refusal.message}.</b>}
          {run && !run.matches && <Verdict ok={false}>differs from the reference</Verdict>}
          <PlaceLink className="button quiet" to={exploring(place)}>
            <Bug size={14} /> Open in Explore
          </PlaceLink>
          {mayType && (
            <button
              type="button"
              className="button"
              aria-expanded={showsInputs}
              onClick={() => adjustPlace({ showsInputs: !showsInputs })}
            >
              <Pencil size={14} /> Secret: {secrets.join(', ')}
            </button>
          )}
        </div>
      </header>
      {mayType && (
        <div className="card" hidden={!showsInputs}>
          <Secrets
            title="Secret"
            request={completed(place)}
            onChange={(inputs) => changePlace({ inputs: { ...place.inputs, ...inputs } })}
          />
        </div>
      )}
    </>
  );
}

export function Leaks({ place }: { place: LeaksPlace }): JSX.Element {
  const { view = 'tracking' } = place;
  const { title, View, needsSecret } = VIEWS[view];
  const kernel = kernelFor(place);
  const state = useRun(place);
  const run = state.status.kind === 'done' ? state.run : undefined;
  return (
    <div className="leaks tabbed">
      <Kernels place={place} />
      <main>
        <nav className="views tabs" aria-label="Views">
          {LEAK_VIEWS.map((name) => (
            <PlaceLink
              key={name}
              to={{ ...place, view: name, span: undefined, sweep: undefined }}
              aria-current={name === view ? 'page' : undefined}
            >
              {VIEWS[name].title}
            </PlaceLink>
          ))}
        </nav>
        <div key={kernel.id} className="tabbed-body" tabIndex={0} role="group" aria-label={title}>
          <Heading place={place} kernel={kernel} run={run} />
          <RunProgress kernel={kernel} state={state} />
          {view !== 'pair' && <PendingEditNote />}
          {needsSecret && secretsOf(kernel).length === 0 ? (
            <p className="muted">All inputs of this kernel are public, so there is no secret to vary.</p>
          ) : (
            run && (
              <ResultScope>
                <View key={keyOf(run.request)} place={place} run={run} />
              </ResultScope>
            )
          )}
        </div>
      </main>
    </div>
  );
}
