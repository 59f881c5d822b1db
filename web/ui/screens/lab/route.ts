import type { LabRoute } from '../../../routes/route';
import { replaceRoute, useNavigation } from '../../state/navigation';

/** Changes a part of the Lab's route, without a new entry in the history. */
export const replaceLabRoute = (change: Partial<LabRoute>): void =>
  replaceRoute({ ...useNavigation.getState().last.lab, ...change });
