import { isProgram } from '../../../analysis/base/calls';
import { stepsOf } from '../../../analysis/base/scopes';
import type { LadderHints, TableContents } from '../../../catalog/model/hints';
import type { Run } from '../../../run/run';
import { lazyComponent } from '../../kit/lazy';
import type { Picture } from '../picture';

const LadderView = lazyComponent(async () => (await import('./LadderView')).LadderView);
const TableMethodView = lazyComponent(
  async () => (await import('./table-methods/TableMethodView')).TableMethodView,
);

const ProgramView = lazyComponent(async () => (await import('./program/ProgramView')).ProgramView);

const TITLES: Record<LadderHints['form'] | TableContents['method'], string> = {
  'co-z': 'Ladder',
  'x-only': 'Ladder',
  always: 'Double-and-add',
  plain: 'Double-and-add',
  comb: 'Comb',
  'double-comb': 'Comb',
  window: 'Window',
  'wide-window': 'Window',
  wnaf: 'Windows',
  jsf: 'Joint digits',
  glv: 'Joint digits',
};

const titleOf = ({ kernel: { hints } }: Run): string =>
  TITLES[hints?.tableMethod?.method ?? hints?.ladder?.form ?? 'x-only'];

/** The steps of any scalar multiplication. Links call it `ladder`, whatever the method. */
export const LADDER_PICTURE: Picture = {
  title: titleOf,
  fits: (run) => stepsOf(run).length > 0,
  showsWholeRun: true,
  componentFor: (run) =>
    isProgram(run) ? ProgramView : run.kernel.hints?.tableMethod ? TableMethodView : LadderView,
};
