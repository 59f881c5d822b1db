import { fieldCallAt } from '../../../analysis/base/calls';
import { type Flow, flowOf } from '../../../analysis/dataflow/flow';
import { type Scope, scopesAt } from '../../../analysis/base/scopes';
import type { State } from '../../../avr/sim/machine';
import type { Run } from '../../../run/run';

/** A run and its state at the cursor. Every view is a function of an inspection. */
export interface Inspection {
  run: Run;
  /** The cursor's cycle, which is always at the start of an instruction or at the end of the run. */
  cursor: number;
  state: State;
  /** The scopes that contain the cursor, outermost first. */
  scopes: Scope[];
  /** The scope that the timeline is zoomed to. */
  scope: Scope;
  /** The data flow of the field operation at the cursor. */
  flow?: Flow;
}

export function inspect(run: Run, cycle: number, zoom: number): Inspection {
  const state = run.timeline.stateAt(cycle);
  const cursor = state.cycle;
  const scopes = scopesAt(run, cursor);
  const call = fieldCallAt(run, cursor);
  const scope = scopes[Math.min(zoom, scopes.length - 1)];
  return { run, cursor, state, scopes, scope, flow: call && flowOf(run, call) };
}
