/** Which pictures fit a run, and which call each of them shows. */
import {
  contains,
  divstepsNear,
  fieldCallAt,
  isSingleProduct,
  kernelOf,
  multiplicationNear,
  productNear,
  rootOf,
  squaringNear,
  sumNear,
} from '../../analysis/base/calls';
import { isLong } from '../../analysis/dataflow/flow';
import { karatsubaOf } from '../../analysis/product/karatsuba';
import { hasDoubleRhombus } from '../../analysis/product/montgomery';
import { type Scope, stepsOf } from '../../analysis/base/scopes';
import type { Program } from '../../avr/formats/program';
import { isBinary, isField, isPolynomial } from '../../catalog/model/curves';
import { HORNER_IMAGE } from '../../catalog/kernels/field-types/field-kernels';
import { isAsInCatalogue } from '../../catalog/model/kernel';
import { scalesWithLength } from '../../run/lengths';
import type { Call } from '../../run/record';
import type { Run } from '../../run/run';
import { type View, VIEWS } from '../../routes/route';
import { currentRoute } from '../state/cursor/actions';
import type { Inspection } from '../state/cursor/inspection';

const VIEW_TITLES: Record<View, string> = {
  ladder: 'Ladder',
  rhombus: 'Rhombus',
  comb: 'Comb',
  spread: 'Spread',
  karatsuba: 'Karatsuba',
  reduction: 'Reduction',
  divsteps: 'Divsteps',
  counts: 'Counts',
  profile: 'Profile',
  length: 'Length',
};

/** Only the comb is a comb, but its picture serves Horner's rule as well. */
export const viewTitle = ({ kernel }: Run, view: View): string =>
  view === 'comb' && kernel.image === HORNER_IMAGE ? 'Rows' : VIEW_TITLES[view];

/** That is the same for any inputs, and finding out takes a frame. */
const hasTreeByProgram = new WeakMap<Program, boolean>();

function hasTree(run: Run, product: Call): boolean {
  const found = hasTreeByProgram.get(run.program) ?? karatsubaOf(run, product).root.children.length > 0;
  hasTreeByProgram.set(run.program, found);
  return found;
}

const hasSteps = (run: Run): boolean => stepsOf(run).length > 0;

/** A Montgomery product shows its reduction in its second rhombus, which leaves the sheet to the sums. */
function sheetCallAt(run: Run, cycle: number): Call | undefined {
  const { family } = run.kernel;
  if (!isField(family) || isPolynomial(family) || isLong(run.kernel) || !isAsInCatalogue(run.kernel))
    return undefined;
  return hasDoubleRhombus(run) ? sumNear(run, cycle) : (fieldCallAt(run, cycle) ?? productNear(run, cycle));
}

export function viewsOf(run: Run): View[] {
  const product = productNear(run, 0);
  const multiplication = multiplicationNear(run, 0);
  const hasMuls = !isBinary(run.kernel.family);
  // Most pictures of polynomials are drawn from the marks in the catalogue's listings.
  const isMarked = isAsInCatalogue(run.kernel);
  const fits: Record<View, boolean> = {
    ladder: hasSteps(run),
    rhombus: hasMuls && Boolean(product) && (isMarked || !isPolynomial(run.kernel.family)),
    comb: !hasMuls && Boolean(multiplication) && isMarked,
    spread: !hasMuls && Boolean(squaringNear(run, 0)) && isMarked,
    karatsuba: product !== undefined && hasMuls && !hasDoubleRhombus(run) && hasTree(run, product),
    reduction: Boolean(sheetCallAt(run, 0)),
    divsteps: Boolean(divstepsNear(run, 0)),
    counts: Boolean(multiplication && kernelOf(run, multiplication)?.published?.instructions),
    profile: true,
    length: scalesWithLength(run.kernel),
  };
  return VIEWS.filter((view) => fits[view]);
}

/** The view asked for, if it fits. A formula opens on its profile, which shows what it is made of. */
export function viewShown(run: Run, wanted: View | undefined): View {
  const views = viewsOf(run);
  if (wanted && views.includes(wanted)) return wanted;
  if (views[0] === 'divsteps') return views[0];
  return !hasSteps(run) && !isSingleProduct(run) && run.recording.calls.length > 1 ? 'profile' : views[0];
}

/** The call is a safegcd inversion, or a part of its division steps. */
function isOfDivsteps(run: Run, call: Call): boolean {
  const steps = divstepsNear(run, call.end - 1);
  return steps !== undefined && (contains(steps, call.start) || run.recording.calls[steps.parent] === call);
}

/** Zooming into a field call opens its picture, and zooming out of it again opens the ladder. */
export function viewForScope(run: Run, { call }: Scope): View {
  const view = viewShown(run, currentRoute().view);
  if (view === 'profile' || run.recording.calls.length === 1) return view;
  if (call && isOfDivsteps(run, call)) return 'divsteps';
  const isProduct = call !== undefined && call === productNear(run, call.start);
  if (!isProduct && call && call === sheetCallAt(run, call.start)) return 'reduction';
  if (!isProduct) return hasSteps(run) ? 'ladder' : view;
  if (isBinary(run.kernel.family)) return kernelOf(run, call)?.operation === 'sqr' ? 'spread' : 'comb';
  if (hasDoubleRhombus(run) || isPolynomial(run.kernel.family)) return 'rhombus';
  return view === 'ladder' || view === 'divsteps' ? 'rhombus' : view;
}

export const productShown = ({ run, cursor }: Inspection): Call => productNear(run, cursor) ?? rootOf(run);

export const multiplicationShown = ({ run, cursor }: Inspection): Call =>
  multiplicationNear(run, cursor) ?? rootOf(run);

export const squaringShown = ({ run, cursor }: Inspection): Call => squaringNear(run, cursor) ?? rootOf(run);

export const sheetShown = ({ run, cursor }: Inspection): Call => sheetCallAt(run, cursor) ?? rootOf(run);
