/** The actions by which pictures and panes move the cursor, or change any other part of the debugger's route. */
import { createContext, use } from 'react';
import { type Scope, scopesAt } from '../../../analysis/base/scopes';
import { breakpointAt } from '../../../analysis/debugger/breakpoints';
import { toggled } from '../../../lib/collections';
import type { ExploreRoute, Route, View } from '../../../routes/route';
import type { Run } from '../../../run/run';
import { pushRoute, replaceRoute, useNavigation } from '../navigation';

/** A screen that shows the debugger or one of its pictures. It decides where in its own route the debugger's state goes. */
export interface DebuggerHost {
  /** The debugger's state as it is now, in the form of a route to Explore. */
  currentRoute(): ExploreRoute;
  /** Returns the route that shows this change. A host may also store a part of the change outside the route. */
  applyChange(change: Partial<ExploreRoute>): Route;
}

export interface DebuggerActions {
  currentRoute: () => ExploreRoute;
  /** Adds an entry to the history, so that Back undoes the change. */
  pushDebuggerRoute: (change: Partial<ExploreRoute>) => void;
  /** Adds no entry to the history, unless the change leads to another screen. */
  replaceDebuggerRoute: (change: Partial<ExploreRoute>) => void;
  moveCursor: (cursor: number) => void;
  /** Makes the timeline show this scope, with the cursor at a cycle inside it. */
  zoomTo: (run: Run, scope: Scope, cursor: number, view?: View) => void;
  toggleBreakpoint: (run: Run, pc: number) => void;
  toggleWatchpoint: (address: number) => void;
}

export function createDebuggerActions(host: DebuggerHost): DebuggerActions {
  const currentRoute = (): ExploreRoute => host.currentRoute();
  // Moving the cursor reopens any phase that was folded over it and deselects any carry, or its line would be hidden.
  const atCursor = { folded: undefined, carry: undefined, partner: undefined };
  const routeAfter = (change: Partial<ExploreRoute>): Route =>
    host.applyChange('cursor' in change ? { ...atCursor, ...change } : change);
  const push = (change: Partial<ExploreRoute>): void => pushRoute(routeAfter(change));
  const replace = (change: Partial<ExploreRoute>): void => {
    const route = routeAfter(change);
    if (route.screen === useNavigation.getState().route.screen) replaceRoute(route);
    else pushRoute(route);
  };
  return {
    currentRoute,
    pushDebuggerRoute: push,
    replaceDebuggerRoute: replace,
    moveCursor: (cursor) => replace({ cursor }),
    zoomTo(run, scope, cursor, view = currentRoute().view) {
      const zoom = scopesAt(run, cursor).findLastIndex(
        ({ start, end }) => start === scope.start && end === scope.end,
      );
      push({ cursor, zoom: Math.max(0, zoom), view });
    },
    toggleBreakpoint(run, pc) {
      const name = breakpointAt(run, pc);
      if (name) replace({ breakpoints: toggled(currentRoute().breakpoints, name) });
    },
    toggleWatchpoint: (address) => replace({ watchpoints: toggled(currentRoute().watchpoints, address) }),
  };
}

/** Actions that lead to Explore, starting from the route that `currentRoute` gives. */
export const exploreActions = (currentRoute: () => ExploreRoute): DebuggerActions =>
  createDebuggerActions({ currentRoute, applyChange: (change) => ({ ...currentRoute(), ...change }) });

/** The default serves Explore. The Lab and Compare provide their own actions. */
export const DebuggerActionsContext = createContext(
  exploreActions(() => useNavigation.getState().last.explore),
);

export const useDebuggerActions = (): DebuggerActions => use(DebuggerActionsContext);
