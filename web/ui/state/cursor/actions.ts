/** The ways in which a view may change the place. */
import { type Scope, scopesAt } from '../../../analysis/base/scopes';
import { toggled } from '../../../lib/collections';
import type { ExploreRoute, Route, View } from '../../../routes/route';
import type { Run } from '../../../run/run';
import { pushRoute, replaceRoute, useNavigation } from '../navigation';

const isExploring = (): boolean => useNavigation.getState().route.screen === 'explore';

let lent: ExploreRoute | undefined;

/** For a picture on another screen: the place that its next action starts from. */
export function lendRoute(route: ExploreRoute): void {
  lent = route;
}

/** A screen that shows the debugger itself, and keeps its place in its own way. */
export interface Host {
  route(): ExploreRoute;
  /** @param move `go` for a change that Back undoes, and else `adjust` */
  change(change: Partial<ExploreRoute>, move: (route: Route) => void): void;
}

let host: Host | undefined;

export function hostDebugger(own: Host | undefined): void {
  host = own;
}

export const currentRoute = (): ExploreRoute =>
  host?.route() ?? ((!isExploring() && lent) || useNavigation.getState().last.explore);

function applyChange(asked: Partial<ExploreRoute>, move: (route: Route) => void): void {
  // A phase that was folded over the cursor opens when the cursor moves, or the new line would be hidden.
  const change = 'cursor' in asked ? { folded: undefined, ...asked } : asked;
  if (host) host.change(change, move);
  else move({ ...currentRoute(), ...change });
}

/** A change that Back undoes. */
export const pushDebuggerRoute = (change: Partial<ExploreRoute>): void => applyChange(change, pushRoute);

/** From a picture on another screen this leads to Explore, and Back must return. */
export const replaceDebuggerRoute = (change: Partial<ExploreRoute>): void =>
  applyChange(change, host || isExploring() ? replaceRoute : pushRoute);

export const moveCursor = (cursor: number): void => replaceDebuggerRoute({ cursor });

export const setShowsInputs = (showsInputs: boolean): void => replaceDebuggerRoute({ showsInputs });

/** Makes the timeline show this scope, with the cursor at a cycle inside it. */
export function zoomTo(run: Run, scope: Scope, cursor: number, view?: View): void {
  const zoom = scopesAt(run, cursor).findLastIndex(
    ({ start, end }) => start === scope.start && end === scope.end,
  );
  pushDebuggerRoute({ cursor, zoom: Math.max(0, zoom), view: view ?? currentRoute().view });
}

export function toggleBreakpoint(run: Run, pc: number): void {
  const name = run.program.nameOfCode(pc);
  if (name) replaceDebuggerRoute({ breakpoints: toggled(currentRoute().breakpoints, name) });
}

export const toggleWatchpoint = (address: number): void =>
  replaceDebuggerRoute({ watchpoints: toggled(currentRoute().watchpoints, address) });
