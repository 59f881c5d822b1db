/** All that can be found wrong with a lesson by running it. */
import { messageOf } from '../run/errors';
import type { Step } from './lesson';
import type { Sitting } from './sitting';

async function problemsOfStep(sitting: Sitting, step: Step): Promise<string[]> {
  await sitting.pose(step);
  await sitting.reveal(step);
  if (!step.exercise) return [];
  const solution = await sitting.mark(step, step.exercise.solution);
  const start = await sitting.mark(step, step.exercise.start);
  const why = solution.problem ?? `It misses goal ${solution.goals.indexOf(false) + 1}.`;
  return [
    ...(solution.isPassed ? [] : [`“${step.title}”: the solution does not pass. ${why}`]),
    ...(start.isPassed ? [`“${step.title}”: the starting code passes already.`] : []),
  ];
}

export async function problemsOf(sitting: Sitting): Promise<string[]> {
  const problems: string[] = [];
  for (const step of sitting.lesson.steps)
    problems.push(
      ...(await problemsOfStep(sitting, step).catch((error: unknown) => [`${messageOf(error)}.`])),
    );
  return problems;
}
