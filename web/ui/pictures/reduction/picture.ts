import { lazyComponent } from '../../kit/lazy';
import type { Picture } from '../picture';
import { sheetCallAt } from './call';

const ReductionView = lazyComponent(async () => (await import('./ReductionView')).ReductionView);

export const REDUCTION_PICTURE: Picture = {
  title: () => 'Reduction',
  fits: (run) => Boolean(sheetCallAt(run, 0)),
  draws: (run, call) => call === sheetCallAt(run, call.start),
  componentFor: () => ReductionView,
};
