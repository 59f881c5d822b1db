/** Which pictures fit a run, and which call each of them shows. */
import { fieldCallAt, productNear, rootOf } from '../../../analysis/calls';
import { karatsubaOf } from '../../../analysis/karatsuba';
import type { Scope } from '../../../analysis/scopes';
import type { Program } from '../../../avr/program';
import type { Call } from '../../../run/record';
import type { Run } from '../../../run/run';
import { type View, VIEWS } from '../../shell/place';
import { currentPlace } from '../actions';
import type { Inspection } from '../inspection';

export const VIEW_TITLES: Record<View, string> = {
  ladder: 'Ladder',
  rhombus: 'Rhombus',
  karatsuba: 'Karatsuba',
  reduction: 'Reduction',
  profile: 'Profile',
};

function findViews(run: Run): View[] {
  const product = productNear(run, 0);
  const fits: Record<View, boolean> = {
    ladder: Boolean(run.kernel.ladder),
    rhombus: Boolean(product),
    karatsuba: product !== undefined && karatsubaOf(run, product).root.children.length > 0,
    reduction: Boolean(product ?? fieldCallAt(run, 0)),
    profile: true,
  };
  return VIEWS.filter((view) => fits[view]);
}

/** They are the same for any inputs, and finding them takes a frame. */
const viewsByProgram = new WeakMap<Program, View[]>();

export function viewsOf(run: Run): View[] {
  const views = viewsByProgram.get(run.program) ?? findViews(run);
  viewsByProgram.set(run.program, views);
  return views;
}

/** The view asked for, if it fits. A formula opens on its profile, which shows what it is made of. */
export function viewShown(run: Run, wanted: View | undefined): View {
  const views = viewsOf(run);
  if (wanted && views.includes(wanted)) return wanted;
  return !run.kernel.ladder && run.recording.calls.length > 1 ? 'profile' : views[0];
}

/** Zooming into a field call opens its picture, and zooming out of it again opens the ladder. */
export function viewForScope(run: Run, { call }: Scope): View {
  const view = viewShown(run, currentPlace().view);
  if (view === 'profile' || run.recording.calls.length === 1) return view;
  if (!call || call !== fieldCallAt(run, call.start)) return run.kernel.ladder ? 'ladder' : view;
  if (call !== productNear(run, call.start)) return 'reduction';
  return view === 'ladder' ? 'rhombus' : view;
}

export const productShown = ({ run, cursor }: Inspection): Call => productNear(run, cursor) ?? rootOf(run);
