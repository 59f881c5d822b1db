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
  pose: (request: StepRequest): Promise<PosedStep> => attemptFor(request).pose(request.step),
  reveal: (request: StepRequest): Promise<RevealedStep> => attemptFor(request).reveal(request.step),
  mark: (request: StepRequest, code: string): Promise<Marking> =>
    attemptFor(request).mark(request.step, code),
  check: (request: StepRequest): Promise<string[]> => problemsOfStep(attemptFor(request), request.step),
};

export type LessonService = typeof service;

expose(service);
