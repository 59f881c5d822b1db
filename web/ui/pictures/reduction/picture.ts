import { lazyComponent } from '../../kit/lazy';
import type { Picture } from '../picture';
import { reductionCallAt } from './call';

const ReductionView = lazyComponent(async () => (await import('./ReductionView')).ReductionView);

export const REDUCTION_PICTURE: Picture = {
  title: () => 'Reduction',
  fits: (run) => Boolean(reductionCallAt(run, 0)),
  draws: (run, call) => call === reductionCallAt(run, call.start),
  componentFor: () => ReductionView,
};
