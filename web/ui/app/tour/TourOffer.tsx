import { type JSX, Suspense } from 'react';
import { lazyComponent } from '../../kit/lazy';
import { useNavigation } from '../../state/navigation';
import { endTour, startTour, useTour } from './state';
import './tour.css';

const Tour = lazyComponent(async () => (await import('./Tour')).Tour);

export function TourOffer(): JSX.Element | null {
  const stage = useTour((state) => state.stage);
  const isExploring = useNavigation(
    ({ route, frame }) => route.screen === 'explore' && !frame.lesson && !frame.mode,
  );
  if (!stage || !isExploring) return null;
  if (stage === 'running')
    return (
      <Suspense>
        <Tour />
      </Suspense>
    );
  return (
    <aside className="tour-card is-offer" aria-label="Tour">
      <h2>New here?</h2>
      <p>This is real firmware, on a simulated 8-bit chip.</p>
      <div className="controls">
        <button type="button" className="button primary" onClick={startTour}>
          Take the tour
        </button>
        <button type="button" className="button quiet" onClick={endTour}>
          No
        </button>
      </div>
    </aside>
  );
}
