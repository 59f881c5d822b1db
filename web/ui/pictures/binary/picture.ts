import { multiplicationNear, squaringNear } from '../../../analysis/base/calls';
import { isBinary } from '../../../catalog/model/curves';
import type { Run } from '../../../run/run';
import { lazyComponent } from '../../kit/lazy';
import type { Picture } from '../picture';

const CombView = lazyComponent(async () => (await import('./CombView')).CombView);
const SpreadView = lazyComponent(async () => (await import('./SpreadView')).SpreadView);

/** A binary-field multiplication has no MULs to trace, so its pictures need the annotations in the listing. */
const hasMarkedLookUps = ({ kernel }: Run): boolean => isBinary(kernel.family) && !kernel.hints?.isOpaque;

export const COMB_PICTURE: Picture = {
  title: ({ kernel }) => (kernel.hints?.isHorner ? 'Rows' : 'Comb'),
  fits: (run) => hasMarkedLookUps(run) && Boolean(multiplicationNear(run, 0)),
  draws: (run, call) => call === multiplicationNear(run, call.start),
  componentFor: () => CombView,
};

export const SPREAD_PICTURE: Picture = {
  title: () => 'Spread',
  fits: (run) => hasMarkedLookUps(run) && Boolean(squaringNear(run, 0)),
  draws: (run, call) => call === squaringNear(run, call.start),
  componentFor: () => SpreadView,
};
