import { contains, divstepsNear } from '../../../analysis/base/calls';
import { lazyComponent } from '../../kit/lazy';
import type { Picture } from '../picture';

const DivstepsView = lazyComponent(async () => (await import('./DivstepsView')).DivstepsView);

export const DIVSTEPS_PICTURE: Picture = {
  title: () => 'Divsteps',
  fits: (run) => Boolean(divstepsNear(run, 0)),
  // The picture draws a whole safegcd inversion, and each call within its division steps.
  draws(run, call) {
    const steps = divstepsNear(run, call.end - 1);
    return steps !== undefined && (contains(steps, call.start) || run.recording.calls[steps.parent] === call);
  },
  showsWholeRun: true,
  componentFor: () => DivstepsView,
};
