import { type ComponentType, type JSX, type ReactNode, Suspense } from 'react';
import { hasDoubleRhombus } from '../../analysis/product/montgomery';
import { isPolynomial } from '../../catalog/model/curves';
import type { Run } from '../../run/run';
import { ErrorBoundary } from '../kit/ErrorBoundary';
import { lazyComponent } from '../kit/lazy';
import { Tabs } from '../kit/Tabs';
import type { View } from '../../routes/route';
import { pushDebuggerRoute } from '../state/cursor/actions';
import { AtCursor } from '../state/cursor/Inspected';
import type { Inspection } from '../state/cursor/inspection';
import { useDebuggerState } from '../state/cursor/useDebuggerState';
import './pictures.css';
import { RhombusView } from './rhombus/RhombusView';
import { viewShown, viewsOf, viewTitle } from './views';

// The first screen needs none of these.
const KaratsubaView = lazyComponent(async () => (await import('./karatsuba/KaratsubaView')).KaratsubaView);
const LadderView = lazyComponent(async () => (await import('./ladder/LadderView')).LadderView);
const ProfileView = lazyComponent(async () => (await import('./profile/ProfileView')).ProfileView);
const ReductionView = lazyComponent(async () => (await import('./reduction/ReductionView')).ReductionView);
const CombView = lazyComponent(async () => (await import('./binary/CombView')).CombView);
const SpreadView = lazyComponent(async () => (await import('./binary/SpreadView')).SpreadView);
const CountsView = lazyComponent(async () => (await import('./counts/CountsView')).CountsView);
const DivstepsView = lazyComponent(async () => (await import('./divsteps/DivstepsView')).DivstepsView);
const CoefficientView = lazyComponent(
  async () => (await import('./extension/CoefficientView')).CoefficientView,
);
const WalkView = lazyComponent(async () => (await import('./ladder/WalkView')).WalkView);
const LengthView = lazyComponent(async () => (await import('./length/LengthView')).LengthView);
const DoubleView = lazyComponent(async () => (await import('./montgomery/DoubleView')).DoubleView);

function Products({ at }: { at: Inspection }): JSX.Element {
  if (isPolynomial(at.run.kernel.family)) return <CoefficientView at={at} />;
  return hasDoubleRhombus(at.run) ? <DoubleView at={at} /> : <RhombusView at={at} />;
}

export const PICTURES: Record<View, ComponentType<{ at: Inspection }>> = {
  ladder: ({ at }) => (at.run.kernel.walk ? <WalkView at={at} /> : <LadderView at={at} />),
  rhombus: Products,
  comb: CombView,
  spread: SpreadView,
  karatsuba: KaratsubaView,
  reduction: ReductionView,
  divsteps: DivstepsView,
  counts: CountsView,
  profile: ProfileView,
  length: ({ at }) => <LengthView kernel={at.run.kernel} />,
};

const CHIP = 'chip';

/** @param chip the code, the registers and the memory, where they have no room beside the picture */
export function Pictures({ run, view, chip }: { run: Run; view?: View; chip?: ReactNode }): JSX.Element {
  const showsCode = useDebuggerState('showsCode');
  const shown = viewShown(run, view);
  const Picture = PICTURES[shown];
  const tabs = viewsOf(run).map((name): [View | typeof CHIP, string] => [name, viewTitle(run, name)]);
  const select = (key: View | typeof CHIP): void =>
    pushDebuggerRoute(key === CHIP ? { showsCode: true } : { showsCode: false, view: key });
  return (
    <Tabs
      label="Pictures"
      className="pictures"
      tabs={chip ? [...tabs, [CHIP, 'Code and registers']] : tabs}
      selected={chip && showsCode ? CHIP : shown}
      onSelect={select}
    >
      {(showsCode && chip) || (
        <Suspense>
          <ErrorBoundary subject={run}>
            <AtCursor>{(at) => <Picture at={at} />}</AtCursor>
          </ErrorBoundary>
        </Suspense>
      )}
    </Tabs>
  );
}
