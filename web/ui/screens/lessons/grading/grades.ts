/** Grades the exercises. A grade is never stored, and is valid only for the exact code that it was computed from. */
import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import type { Marking } from '../../../../lessons/attempt';
import type { Lesson, Step } from '../../../../lessons/lesson';
import { messageOf } from '../../../../lib/errors';
import { useWorks } from '../../../state/user-kernels/saved-works';
import { codeFor } from '../store/answers';
import { stepProgressOf } from '../store/progress';
import { useStorage } from '../store/storage';
import { markInWorker } from './jobs';

/** Grading starts when the student has stopped typing for this long. */
const DEBOUNCE_MS = 500;

interface Grade {
  code: string;
  marking?: Marking;
  /** Why the code could not be graded. */
  error?: string;
}

/** The latest grade for each exercise. */
const useGrades = create<ReadonlyMap<Step, Grade>>(() => new Map());

function setGrade(step: Step, grade: Grade | undefined): void {
  const grades = new Map(useGrades.getState());
  if (grade) grades.set(step, grade);
  else grades.delete(step);
  useGrades.setState(grades, true);
}

export const regrade = (step: Step): void => setGrade(step, undefined);

export const useLatestGrade = (step: Step): Grade | undefined => useGrades((grades) => grades.get(step));

export function isUngraded(lesson: Lesson, step: Step): boolean {
  const code = step.exercise && codeFor(lesson, step);
  return code !== undefined && useGrades.getState().get(step)?.code !== code;
}

export function isDone(lesson: Lesson, step: Step): boolean {
  if (!step.exercise) return stepProgressOf(lesson.id, step.id).predictions.length > 0;
  const grade = useGrades.getState().get(step);
  return grade?.marking?.isPassed === true && grade.code === codeFor(lesson, step);
}

/** Grades each exercise of these lessons whose code has no grade yet, and renders again whenever `isDone` may change. */
export function useGrading(lessons: readonly Lesson[]): void {
  useWorks();
  useStorage((state) => state.changes);
  const grades = useGrades();
  const lesson = lessons.find((one) => one.steps.some((step) => isUngraded(one, step)));
  const step = lesson?.steps.find((one) => isUngraded(lesson, one));
  const code = lesson && step && codeFor(lesson, step);
  const pause = useEffectEvent(() => (step && grades.has(step) ? DEBOUNCE_MS : 0));
  useEffect(() => {
    if (!lesson || !step || code === undefined) return;
    const stop = new AbortController();
    new Promise((resolve) => setTimeout(resolve, pause()))
      .then(() => markInWorker({ lesson, step }, code, stop.signal))
      .then(
        (marking) => setGrade(step, { code, marking }),
        (error: unknown) => stop.signal.aborted || setGrade(step, { code, error: messageOf(error) }),
      );
    return () => stop.abort();
  }, [lesson, step, code]);
}
