/** A paper's page: what it says, and which of our measurements stand beside its figures. */
import { builtInKernel } from '../catalog';
import type { Published, StudyId } from './citations';

export interface Ours {
  kernels: string[];
  /** `cycles`, `bodyCycles`, `flashBytes`, or one of a measurement's `details`. */
  quantity: string;
  /** Turns the quantity into the column's unit. */
  factor?: number;
  /** The largest among the kernels counts, and not their sum. */
  isPeak?: boolean;
  /** The figure is what the first of two kernels saves against the second, in per cent. */
  isSaving?: boolean;
}

/** Someone else's figure. A bare number has nothing of ours beside it, and `theirs` is left out where they give none. */
export type StudyCell = { theirs?: number; ours: Ours } | number | string | undefined;

export interface StudyTable {
  /** As in `table-2`. */
  name: string;
  title: string;
  /** How their figures were come by, unless they are published. */
  evidence?: 'measured elsewhere';
  /** Each has its number of decimals, where it has any. */
  columns: (string | [title: string, decimals: number])[];
  rows: [label: string, ...cells: StudyCell[]][];
  note?: string;
}

export type Correction = [place: string, printed: string, here: string];

export interface Study {
  id: StudyId;
  title: string;
  /** Whose it is, as in running text. */
  by: string;
  citation: string;
  url?: string;
  idea: string;
  counting: string;
  tables: StudyTable[];
  corrections: Correction[];
}

export const beside = (
  theirs: number | undefined,
  kernels: string | string[],
  quantity = 'cycles',
  factor?: number,
): StudyCell => ({
  theirs,
  ours: { kernels: [kernels].flat(), quantity, factor },
});

export const publishedOf = (id: string): Published => builtInKernel(id).published as Published;

/** The figure that the catalogue has for a kernel, beside the count of ours that it compares with. */
export function cyclesOf(id: string, factor = 1): StudyCell {
  const { cycles, counts } = publishedOf(id);
  return beside(cycles * factor, id, counts, factor);
}

export const flashOf = (id: string): StudyCell =>
  beside(publishedOf(id).flashBytes as number, id, 'flashBytes');

export const MILLIONS = 1e-6;

/** From cycles to seconds on a MICAz mote. */
export const MICAZ_SECONDS = 1 / 7_372_800;
