/** Which pictures fit a run, and which call each of them shows. */
import { fieldCallAt, productNear, rootOf } from '../../../analysis/calls';
import { karatsubaOf } from '../../../analysis/karatsuba';
import { type Scope, stepsOf } from '../../../analysis/scopes';
import type { Program } from '../../../avr/program';
import { isCurve } from '../../../catalog/curves';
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

/** That is the same for any inputs, and finding out takes a frame. */
const hasTreeByProgram = new WeakMap<Program, boolean>();

function hasTree(run: Run, product: Call): boolean {
  const found = hasTreeByProgram.get(run.program) ?? karatsubaOf(run, product).root.children.length > 0;
  hasTreeByProgram.set(run.program, found);
  return found;
}

const hasSteps = (run: Run): boolean => stepsOf(run).length > 0;

export function viewsOf(run: Run): View[] {
  const product = productNear(run, 0);
  const fits: Record<View, boolean> = {
    ladder: hasSteps(run),
    rhombus: Boolean(product),
    karatsuba: product !== undefined && hasTree(run, product),
    reduction: isCurve(run.kernel.family) && Boolean(product ?? fieldCallAt(run, 0)),
    profile: true,
  };
  return VIEWS.filter((view) => fits[view]);
}

/** The view asked for, if it fits. A formula opens on its profile, which shows what it is made of. */
export function viewShown(run: Run, wanted: View | undefined): View {
  const views = viewsOf(run);
  if (wanted && views.includes(wanted)) return wanted;
  return !hasSteps(run) && run.recording.calls.length > 1 ? 'profile' : views[0];
}

/** Zooming into a field call opens its picture, and zooming out of it again opens the ladder. */
export function viewForScope(run: Run, { call }: Scope): View {
  const view = viewShown(run, currentPlace().view);
  if (view === 'profile' || run.recording.calls.length === 1) return view;
  if (!call || call !== fieldCallAt(run, call.start)) return hasSteps(run) ? 'ladder' : view;
  if (call !== productNear(run, call.start)) return 'reduction';
  return view === 'ladder' ? 'rhombus' : view;
}

export const productShown = ({ run, cursor }: Inspection): Call => productNear(run, cursor) ?? rootOf(run);
