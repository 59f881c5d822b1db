/** How a step sets the view beside it. */
import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import { decodeAddress } from '../../routes/address';
import { adjust, go, useNavigation } from '../shell/navigation';
import { notify } from '../shell/notices';
import { explorePlace, type Place } from '../../routes/place';

/** False where a link or a reload has given the view, which then stays as it is. */
const useIsWanted = create<boolean>(() => false);

export const restage = (): void => useIsWanted.setState(true);

export function openStep(step: string): void {
  const { place, frame } = useNavigation.getState();
  go(place, { ...frame, step });
  restage();
}

/** A link as Share gives it, or only its part after `#/`. */
export function placeOfLink(link: string): Place {
  const { place, problems } = decodeAddress(link.replace(/^[^#]*#/, ''));
  if (problems.length > 0) notify(`Part of this step’s link could not be used: ${problems.join('; ')}.`);
  return place.screen === 'lessons' ? explorePlace() : place;
}

/** Shows the step's view when that is asked for, as soon as it is known. */
export function useStaging(isKnown: boolean, viewOf: () => Place | undefined): void {
  const isEmpty = useNavigation(({ place }) => place.screen === 'lessons');
  const isWanted = useIsWanted() || isEmpty;
  const stage = useEffectEvent(() => {
    useIsWanted.setState(false);
    const view = viewOf() ?? (isEmpty ? explorePlace() : undefined);
    if (view) adjust(view);
  });
  useEffect(() => {
    if (isWanted && isKnown) stage();
  }, [isWanted, isKnown]);
}
