/** How a step sets the view beside it. */
import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import { exploreRoute, type Route } from '../../../../routes/route';
import { decodeUrl } from '../../../../routes/url';
import { showNotice } from '../../../kit/notices';
import { currentCatalog } from '../../../state/catalog';
import { pushRoute, replaceRoute, useNavigation } from '../../../state/navigation';

/**
 * Each request for the step's view is an object of its own, so that one is never taken for the one before it.
 * There is none where a link or a reload has given the view, which then stays as it is.
 */
const useRequest = create<{ request?: object }>(() => ({}));

export const requestStepView = (): void => useRequest.setState({ request: {} });

export function openStep(step: string): void {
  const { route, frame } = useNavigation.getState();
  pushRoute(route, { ...frame, step });
  requestStepView();
}

/** A link as Share gives it, or only its part after `#/`. */
export function routeOfLink(link: string): Route {
  const { route, problems } = decodeUrl(link.replace(/^[^#]*#/, ''), currentCatalog());
  if (problems.length > 0) showNotice(`Part of this step’s link could not be used: ${problems.join('; ')}.`);
  return route.screen === 'lessons' ? exploreRoute() : route;
}

/** Shows the step's view when that is asked for, as soon as it is known. Returns true while it is still to be shown. */
export function useStepView(isKnown: boolean, viewOf: () => Route | undefined): boolean {
  const isEmpty = useNavigation(({ route }) => route.screen === 'lessons');
  const { request } = useRequest();
  const isWanted = request !== undefined || isEmpty;
  const showView = useEffectEvent(() => {
    useRequest.setState({ request: undefined });
    const view = viewOf() ?? (isEmpty ? exploreRoute() : undefined);
    if (view) replaceRoute(view);
  });
  useEffect(() => {
    if (isWanted && isKnown) showView();
  }, [request, isWanted, isKnown]);
  return isWanted;
}
