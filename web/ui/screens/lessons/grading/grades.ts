/** Whether the exercises are solved. A mark is never stored: it holds for the very code that it was given to. */
import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import type { Marking } from '../../../../lessons/attempt';
import type { Lesson, Step } from '../../../../lessons/lesson';
import { messageOf } from '../../../../lib/errors';
import { useWorks } from '../../../state/user-kernels/saved-works';
import { codeFor } from '../store/answers';
import { stepProgressOf } from '../store/progress';
import { useStorage } from '../store/storage';
import { askWorker } from './jobs';

/** A pause in typing this long starts the marking. */
const PAUSE_MS = 500;

interface Mark {
  code: string;
  marking?: Marking;
  /** Why the code could not be marked. */
  error?: string;
}

/** The latest mark for each exercise. */
const useMarks = create<ReadonlyMap<Step, Mark>>(() => new Map());

function setMark(step: Step, mark: Mark | undefined): void {
  const marks = new Map(useMarks.getState());
  if (mark) marks.set(step, mark);
  else marks.delete(step);
  useMarks.setState(marks, true);
}

export const markAgain = (step: Step): void => setMark(step, undefined);

export const useLatestMark = (step: Step): Mark | undefined => useMarks((marks) => marks.get(step));

export function isUnmarked(lesson: Lesson, step: Step): boolean {
  const code = step.exercise && codeFor(lesson, step);
  return code !== undefined && useMarks.getState().get(step)?.code !== code;
}

export function isDone(lesson: Lesson, step: Step): boolean {
  if (!step.exercise) return stepProgressOf(lesson.id, step.id).predictions.length > 0;
  const mark = useMarks.getState().get(step);
  return mark?.marking?.isPassed === true && mark.code === codeFor(lesson, step);
}

/** Marks each exercise of these lessons whose code has no mark yet, and renders again whenever `isDone` may change. */
export function useMarking(lessons: readonly Lesson[]): void {
  useWorks();
  useStorage((state) => state.changes);
  const marks = useMarks();
  const lesson = lessons.find((one) => one.steps.some((step) => isUnmarked(one, step)));
  const step = lesson?.steps.find((one) => isUnmarked(lesson, one));
  const code = lesson && step && codeFor(lesson, step);
  const pause = useEffectEvent(() => (step && marks.has(step) ? PAUSE_MS : 0));
  useEffect(() => {
    if (!lesson || !step || code === undefined) return;
    const stop = new AbortController();
    askWorker({ lesson, step }, (service, asked) => service.mark(asked, code), stop.signal, pause()).then(
      (marking) => setMark(step, { code, marking }),
      (error: unknown) => stop.signal.aborted || setMark(step, { code, error: messageOf(error) }),
    );
    return () => stop.abort();
  }, [lesson, step, code]);
}
