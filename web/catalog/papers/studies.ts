import { FIELDS_STUDY } from './fields';
import { CIOC_STUDY, OPF_STUDY } from './opf';
import { OTHER_WORK } from './others';
import { P192_STUDY } from './p192';
import { P256_STUDY } from './p256';
import type { Study, StudyTable } from './study';

export const STUDIES: readonly Study[] = [
  P256_STUDY,
  P192_STUDY,
  OPF_STUDY,
  CIOC_STUDY,
  FIELDS_STUDY,
  OTHER_WORK,
];

/** The ids of the kernels that these tables need measured. */
export const kernelsIn = (tables: readonly StudyTable[]): string[] => [
  ...new Set(
    tables
      .flatMap(({ rows }) => rows.flat())
      .flatMap((cell) => (typeof cell === 'object' ? cell.ours.kernels : [])),
  ),
];
