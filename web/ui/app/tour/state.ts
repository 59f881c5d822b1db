import { create } from 'zustand';
import { pushRoute } from '../../state/navigation';
import { exploreRoute } from '../../../routes/route';
import { storeChoice, storedChoice } from '../../state/preferences';

/** It is offered once, and not to someone who follows a link to a view. */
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
