import { create } from 'zustand';
import { pushRoute } from '../../state/navigation';
import { exploreRoute } from '../../../routes/route';
import { storeChoice, storedChoice } from '../../state/preferences';

/** The tour is offered once, and not to someone who arrives by a link to a particular view. */
const isFirstVisit = location.hash === '' && !storedChoice('tour', ['seen']);

export const useTour = create<{ stage?: 'offered' | 'running' }>(() => ({
  stage: isFirstVisit ? 'offered' : undefined,
}));

export function endTour(): void {
  storeChoice('tour', 'seen');
  useTour.setState({ stage: undefined });
}

export function startTour(): void {
  pushRoute(exploreRoute(), {});
  useTour.setState({ stage: 'running' });
}
