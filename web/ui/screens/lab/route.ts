import type { LabPlace } from '../../../routes/route';
import { adjust, useNavigation } from '../../state/navigation';

/** Changes a part of the Lab's place, without a new entry in the history. */
export const adjustLab = (change: Partial<LabPlace>): void =>
  adjust({ ...useNavigation.getState().last.lab, ...change });
