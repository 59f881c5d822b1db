/** Ties an exercise to the Lab beside it: the code on screen is the code that is marked and handed in. */
import { useEffect, useEffectEvent } from 'react';
import { codeIn, exerciseWork, isAttemptAt } from '../../../../lessons/exercise';
import type { Exercise, Lesson, Step } from '../../../../lessons/lesson';
import { labRoute } from '../../../../routes/route';
import { useWorks, works } from '../../../state/user-kernels/saved-works';
import { pushRoute, useNavigation } from '../../../state/navigation';
import { notify } from '../../../kit/notices';
import { answerWith, codeFor, startAnswer } from '../store/answers';
import { allStepProgress, stepProgressOf } from '../store/progress';
import { restage, useStaging } from './step-view';

/**
 * - `answer`: the Lab shows the answer, or shows no work.
 * - `attempt`: it shows code for this exercise, but another tab has since made other code the answer.
 * - `other`: it shows a kernel that is not for this exercise.
 */
export type OnScreen = 'answer' | 'attempt' | 'other';

export function useAnswerOnScreen(
  lesson: Lesson,
  step: Step,
): { onScreen: OnScreen; makeItTheAnswer(): void } {
  const exercise = step.exercise as Exercise;
  const { entries } = useWorks();
  const isRead = entries !== undefined;
  const shownId = useNavigation(({ route }) => (route.screen === 'lab' ? route.work : undefined));
  const shown = works.get(shownId);
  const answerId = (): string | undefined => stepProgressOf(lesson.id, step.id).work;
  const isAnotherAnswer = shownId !== answerId() && allStepProgress().some(({ work }) => work === shownId);
  const attempt = shown && !isAnotherAnswer && isAttemptAt(exercise, shown) ? codeIn(shown) : undefined;

  // An answer in the trash is still the answer, and the Lab offers to restore it.
  const isKept = (id: string | undefined): boolean =>
    works.all.some((entry) => entry.id === id && entry.filing.keptFor === undefined);
  const isStaging = useStaging(isRead, () =>
    labRoute(isKept(answerId()) ? answerId() : startAnswer(lesson.id, step, exercise.start)),
  );

  // A link may name a work of another browser, or come to a student who has not begun.
  const arrive = useEffectEvent(() => {
    if (attempt === undefined && !isKept(shownId ?? answerId())) restage();
  });
  useEffect(() => {
    if (isRead) arrive();
  }, [isRead]);

  const makeItTheAnswer = (): void => {
    const [before, codeBefore] = [answerId(), codeFor(lesson, step)];
    if (!shownId || !shown || shownId === before) return;
    answerWith(lesson.id, step.id, shownId);
    // A file that has just been opened does not say what it computes.
    if (!shown.description.as)
      works.change(shownId, { description: exerciseWork(step.title, exercise, '').description });
    if (codeBefore !== undefined && codeBefore !== exercise.start && codeBefore !== attempt)
      notify('The code on screen is now your answer. Your earlier code stays in the Lab, under All work.', {
        label: 'Go back to it',
        act() {
          notify(undefined);
          pushRoute(labRoute(before));
        },
      });
  };
  // Only opening or editing a work makes it the answer, or two tabs would take turns at it without end.
  const follow = useEffectEvent(makeItTheAnswer);
  useEffect(() => {
    if (attempt !== undefined && !isStaging) follow();
  }, [shownId, attempt, isStaging]);

  const isAnswer = !shown || isStaging || shownId === answerId();
  return { onScreen: isAnswer ? 'answer' : attempt === undefined ? 'other' : 'attempt', makeItTheAnswer };
}
