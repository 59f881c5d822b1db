/** The Web Worker that runs a lesson's firmware and grades its exercises. It caches the runs of the latest lesson. */
import { expose } from 'comlink';
import { LessonAttempt, type Marking, type PosedStep, type RevealedStep } from '../../../../lessons/attempt';
import { problemsOfStep } from '../../../../lessons/check';
import type { Lesson, Step } from '../../../../lessons/lesson';
import { workerAssets } from '../../../../run/worker-assets';

/** `base` is the URL of the site. */
export interface StepRequest {
  base: string;
  lesson: Lesson;
  step: Step;
}

let lessonAttempt: LessonAttempt | undefined;

function attemptFor({ base, lesson }: StepRequest): LessonAttempt {
  if (lessonAttempt?.lesson.source !== lesson.source)
    lessonAttempt = new LessonAttempt(workerAssets(base), lesson);
  return lessonAttempt;
}

const service = {
  pose: (asked: StepRequest): Promise<PosedStep> => attemptFor(asked).pose(asked.step),
  reveal: (asked: StepRequest): Promise<RevealedStep> => attemptFor(asked).reveal(asked.step),
  mark: (asked: StepRequest, code: string): Promise<Marking> => attemptFor(asked).mark(asked.step, code),
  check: (asked: StepRequest): Promise<string[]> => problemsOfStep(attemptFor(asked), asked.step),
};

export type LessonService = typeof service;

expose(service);
