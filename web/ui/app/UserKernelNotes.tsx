import { type JSX, Suspense } from 'react';
import { labRoute, type Route } from '../../routes/route';
import { lazyComponent } from '../kit/lazy';
import { RouteLink } from '../state/RouteLink';
import { failureNote, type UserKernelStatus } from '../state/user-kernels/status';

const UserKernelProofs = lazyComponent(async () => (await import('./UserKernelProofs')).UserKernelProofs);

/** The route without one kernel. Only Compare has one, since it can go on with its other kernels. */
const routeWithout = (route: Route, id: string): Route | undefined =>
  route.screen === 'compare'
    ? { ...route, kernels: route.kernels?.filter((other) => other !== id), pair: undefined }
    : undefined;

function Note({ kernel, route }: { kernel: UserKernelStatus; route: Route }): JSX.Element | null {
  const { id, name, state, problem } = kernel;
  if (state === 'passes') return null;
  if (state === 'building') return <p className="build-status">Building and checking “{name}”…</p>;
  const rest = state === 'unavailable' && routeWithout(route, id);
  return (
    <p className="banner" role="alert">
      <span>{state === 'fails' ? failureNote(kernel) : `“${name}” cannot be run: ${problem}.`}</span>
      <RouteLink className="button small" to={labRoute(id)}>
        Open in the Lab
      </RouteLink>
      {rest && (
        <RouteLink className="button small" to={rest}>
          Compare without it
        </RouteLink>
      )}
    </p>
  );
}

/** Shows a banner for each user kernel on this screen that is being built, cannot be built, or fails its checks. */
export function UserKernelNotes({
  kernels,
  route,
}: {
  kernels: UserKernelStatus[];
  route: Route;
}): JSX.Element {
  // Explore's panel runs the proof itself while it is open.
  const isProvedHere = kernels.length > 0 && !(route.screen === 'explore' && route.showsProof);
  return (
    <>
      {kernels.map((kernel) => (
        <Note key={kernel.id} kernel={kernel} route={route} />
      ))}
      <Suspense>{isProvedHere && <UserKernelProofs ids={kernels.map(({ id }) => id)} />}</Suspense>
    </>
  );
}
