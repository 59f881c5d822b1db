/** The ways in which a view may change the place. */
import { type Scope, scopesAt } from '../../../analysis/base/scopes';
import type { Run } from '../../../run/run';
import { adjust, go, useNavigation } from '../navigation';
import type { ExplorePlace, Place, View } from '../../../routes/route';

const isExploring = (): boolean => useNavigation.getState().place.screen === 'explore';

let lent: ExplorePlace | undefined;

/** For a picture on another screen: the place that its next action starts from. */
export function lendPlace(place: ExplorePlace): void {
  lent = place;
}

/** A screen that shows the debugger itself, and keeps its place in its own way. */
export interface Host {
  place(): ExplorePlace;
  /** @param move `go` for a change that Back undoes, and else `adjust` */
  change(change: Partial<ExplorePlace>, move: (place: Place) => void): void;
}

let host: Host | undefined;

export function hostDebugger(own: Host | undefined): void {
  host = own;
}

export const currentPlace = (): ExplorePlace =>
  host?.place() ?? ((!isExploring() && lent) || useNavigation.getState().last.explore);

function applyChange(asked: Partial<ExplorePlace>, move: (place: Place) => void): void {
  // A phase that was folded over the cursor opens when the cursor moves, or the new line would be hidden.
  const change = 'cursor' in asked ? { folded: undefined, ...asked } : asked;
  if (host) host.change(change, move);
  else move({ ...currentPlace(), ...change });
}

/** A change that Back undoes. */
export const changePlace = (change: Partial<ExplorePlace>): void => applyChange(change, go);

/** From a picture on another screen this leads to Explore, and Back must return. */
export const adjustPlace = (change: Partial<ExplorePlace>): void =>
  applyChange(change, host || isExploring() ? adjust : go);

export const moveCursor = (cursor: number): void => adjustPlace({ cursor });

export const setShowsInputs = (showsInputs: boolean): void => adjustPlace({ showsInputs });

/** Makes the timeline show this scope, with the cursor at a cycle inside it. */
export function zoomTo(run: Run, scope: Scope, cursor: number, view?: View): void {
  const zoom = scopesAt(run, cursor).findLastIndex(
    ({ start, end }) => start === scope.start && end === scope.end,
  );
  changePlace({ cursor, zoom: Math.max(0, zoom), view: view ?? currentPlace().view });
}

const toggled = <T>(list: T[], item: T): T[] =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

export function toggleBreakpoint(run: Run, pc: number): void {
  const name = run.program.nameOfCode(pc);
  if (name) adjustPlace({ breakpoints: toggled(currentPlace().breakpoints, name) });
}

export const toggleWatchpoint = (address: number): void =>
  adjustPlace({ watchpoints: toggled(currentPlace().watchpoints, address) });
