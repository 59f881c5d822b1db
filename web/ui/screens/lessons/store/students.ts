/**
 * Lets students take turns in one browser. The present student owns the progress and the exercises' works. The other
 * students' records and works are set aside, and are restored under the same ids.
 */
import { codeIn, EXERCISE_PREFIX } from '../../../../lessons/exercise';
import { works } from '../../../state/user-kernels/saved-works';
import { randomId } from '../../../state/user-kernels/database';
import type { WorkEntry } from '../../../state/user-kernels/work-store';
import { forgetRoutesOf } from '../../../state/navigation';
import { allLessons } from './lessons';
import { allStepProgress, STUDENT_RECORDS } from './progress';
import { moveRecord, readRecord, recordsUnder, writeRecord } from './storage';

const ASIDE = 'aside/';

export interface AbsentStudent {
  id: string;
  name: string;
  /** When their answers were set aside. */
  since: number;
}

/** The present student's answers to exercises, with their earlier attempts, copies and replaced versions. */
export function exerciseWorks(): WorkEntry[] {
  const ids = new Set(allStepProgress().flatMap(({ work, earlier = [] }) => [work ?? [], earlier].flat()));
  return works.all.filter(
    ({ id, work, filing }) =>
      filing.keptFor === undefined &&
      (ids.has(filing.versionOf ?? id) || work.name.startsWith(EXERCISE_PREFIX)),
  );
}

const isStartingCode = ({ work }: WorkEntry): boolean =>
  allLessons().some(({ steps }) => steps.some(({ exercise }) => exercise && exercise.start === codeIn(work)));

const studentRecords = (): string[] =>
  recordsUnder('').filter((name) => STUDENT_RECORDS.includes(name.split('/')[0]));

export const absentStudents = (): AbsentStudent[] =>
  recordsUnder(ASIDE)
    .map((name) => name.split('/'))
    .filter(([, record]) => record === 'since')
    .map(([id]) => ({
      id,
      name: readRecord(`${ASIDE}${id}/student`)?.trim() ?? '',
      since: Number(readRecord(`${ASIDE}${id}/since`)),
    }))
    .sort((a, b) => b.since - a.since);

/** Sets all of the present student's work aside, and leaves the browser ready for another student. */
export function setStudentAside(): void {
  const id = randomId();
  const entries = exerciseWorks();
  const hasPredicted = allStepProgress().some(({ predictions }) => predictions.length > 0);
  if (!hasPredicted && entries.every(isStartingCode)) return clearStudent([]);
  writeRecord(`${ASIDE}${id}/since`, `${Date.now()}`);
  for (const entry of entries) {
    forgetRoutesOf(entry.id);
    works.updateFiling(entry.id, { keptFor: id });
  }
  for (const name of studentRecords()) moveRecord(name, `${ASIDE}${id}/${name}`);
}

export function restoreStudent(id: string): void {
  setStudentAside();
  writeRecord(`${ASIDE}${id}/since`, undefined);
  for (const name of recordsUnder(`${ASIDE}${id}/`)) moveRecord(`${ASIDE}${id}/${name}`, name);
  for (const entry of works.all.filter(({ filing }) => filing.keptFor === id))
    works.updateFiling(entry.id, { keptFor: undefined });
}

/** Destroys the present student's name, progress and exercises, and any other works that are given. */
export function clearStudent(others: readonly WorkEntry[]): void {
  const ids = [...exerciseWorks(), ...others].map(({ id }) => id);
  for (const id of ids) forgetRoutesOf(id);
  void works.erase(ids);
  for (const name of studentRecords()) writeRecord(name, undefined);
}
