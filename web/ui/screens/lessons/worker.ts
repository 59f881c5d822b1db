/** The Web Worker that makes a lesson's runs, and marks its exercises. It keeps those of the lesson last asked about. */
import { expose } from 'comlink';
import { problemsOfStep } from '../../../lessons/check';
import type { Lesson, Step } from '../../../lessons/lesson';
import { type Marking, type Posed, type Revealed, Sitting } from '../../../lessons/attempt';
import { type Library, libraryOfSite } from '../../../run/asset-loader';

/** `base` is the address of the site. */
export interface Asked {
  base: string;
  lesson: Lesson;
  step: Step;
}

let library: Library | undefined;
let sitting: Sitting | undefined;

function sittingFor({ base, lesson }: Asked): Sitting {
  library ??= libraryOfSite(base);
  if (sitting?.lesson.source !== lesson.source) sitting = new Sitting(library, lesson);
  return sitting;
}

const service = {
  pose: (asked: Asked): Promise<Posed> => sittingFor(asked).pose(asked.step),
  reveal: (asked: Asked): Promise<Revealed> => sittingFor(asked).reveal(asked.step),
  mark: (asked: Asked, code: string): Promise<Marking> => sittingFor(asked).mark(asked.step, code),
  check: (asked: Asked): Promise<string[]> => problemsOfStep(sittingFor(asked), asked.step),
};

export type Service = typeof service;

expose(service);
