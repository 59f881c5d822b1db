import { type Contrast, contrastOf } from '../../../../analysis/compare/contrast';
import { memoize } from '../../../../lib/memoize';
import type { View } from '../../../../routes/route';
import type { Run } from '../../../../run/run';
import { viewsOf } from '../../../pictures/registry';

export interface Opening {
  /** It is undefined if each run shows its own first picture. */
  view?: View;
  reason?: string;
}

const OPENINGS: Record<Contrast, Opening> = {
  multiplying: { view: 'rhombus', reason: 'They differ most in how they multiply.' },
  reducing: { view: 'reduction', reason: 'They differ most after the last MUL, in how they reduce.' },
  sums: { view: 'profile', reason: 'They differ most in what a field addition or subtraction costs.' },
  method: {},
};

const contrastBetween = memoize((first: Run, second: Run) => contrastOf([first, second]));

/** The picture of the part in which two runs differ most, if both have that picture. */
export function openingFor(runs: Run[]): Opening {
  const opening = OPENINGS[contrastBetween(runs[0], runs[1])];
  return runs.every((run) => opening.view && viewsOf(run).includes(opening.view)) ? opening : {};
}
