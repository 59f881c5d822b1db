/** The model of a paper's page: its summary, its tables, and which of our measurements each figure is compared with. */
import { builtInKernel } from '../catalog';
import type { Published, StudyId } from './citations';

export interface OurMeasurement {
  kernels: string[];
  /** `cycles`, `bodyCycles`, `flashBytes`, or one of a measurement's `details`. */
  quantity: string;
  /** The factor that converts the quantity to the column's unit. */
  factor?: number;
  /** The figure is the maximum over the kernels, instead of their sum. */
  isPeak?: boolean;
  /** The figure is what the first of two kernels saves against the second, in per cent. */
  isSaving?: boolean;
}

/**
 * A published figure. A bare number is not compared with one of ours. `theirs` is missing where the paper gives none.
 */
export type StudyCell = { theirs?: number; ours: OurMeasurement } | number | string | undefined;

export interface StudyTable {
  /** The table's identifier, such as `table-2`. */
  name: string;
  title: string;
  /** How the figures were obtained, if they are not published ones. */
  evidence?: 'measured elsewhere';
  /** Each column's title, with its number of decimals if it has any. */
  columns: (string | [title: string, decimals: number])[];
  rows: [label: string, ...cells: StudyCell[]][];
  note?: string;
}

export type Correction = [place: string, printed: string, here: string];

export interface Study {
  id: StudyId;
  title: string;
  /** The authors, as they are named in running text. */
  by: string;
  citation: string;
  url?: string;
  idea: string;
  counting: string;
  tables: StudyTable[];
  corrections: Correction[];
}

export const comparedWith = (
  theirs: number | undefined,
  kernels: string | string[],
  quantity = 'cycles',
  factor?: number,
): StudyCell => ({
  theirs,
  ours: { kernels: [kernels].flat(), quantity, factor },
});

export const publishedOf = (id: string): Published => builtInKernel(id).published as Published;

/** A cell that compares a kernel's published cycles with our matching count. */
export function cyclesOf(id: string, factor = 1): StudyCell {
  const { cycles, counts } = publishedOf(id);
  return comparedWith(cycles * factor, id, counts, factor);
}

export const flashOf = (id: string): StudyCell =>
  comparedWith(publishedOf(id).flashBytes as number, id, 'flashBytes');

export const MILLIONS = 1e-6;

/** From cycles to seconds on a MICAz mote. */
export const MICAZ_SECONDS = 1 / 7_372_800;
