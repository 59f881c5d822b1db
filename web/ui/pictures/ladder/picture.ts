import { stepsOf } from '../../../analysis/base/scopes';
import { lazyComponent } from '../../kit/lazy';
import type { Picture } from '../picture';

const LadderView = lazyComponent(async () => (await import('./LadderView')).LadderView);
const TableMethodView = lazyComponent(async () => (await import('./TableMethodView')).TableMethodView);

export const LADDER_PICTURE: Picture = {
  title: () => 'Ladder',
  fits: (run) => stepsOf(run).length > 0,
  showsWholeRun: true,
  componentFor: ({ kernel }) => (kernel.hints?.tableMethod ? TableMethodView : LadderView),
};
