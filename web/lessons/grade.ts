/** Grades hand-ins by running the lessons and the students' code again. */
import { type Cell, type ColumnOf, type Table, tabulate } from '../lib/table';
import { isRight, isRightAsHex, readingsOf, valueOfPrediction } from './answers';
import type { HandIn } from './hand-in';
import type { Step } from './lesson';
import type { LessonAttempt } from './attempt';

type SubmittedStep = HandIn['lessons'][number]['steps'][number];

export interface GradedStep {
  step: string;
  kind: 'question' | 'exercise';
  /** An exercise is `unmarked` if its proof ran out of time. */
  result: 'right' | 'wrong' | 'missing' | 'unmarked';
  /** The first prediction, and the run's answer. */
  given?: string | number;
  expected?: string | number;
  /** The cycles of an exercise that passes. */
  cycles?: number;
  problem?: string;
}

/** The grades for one lesson in one file. A file that cannot be read has no lesson. */
export interface Graded {
  file: string;
  student?: string;
  lesson?: string;
  steps?: GradedStep[];
  problem?: string;
}

async function gradeQuestion(lessonAttempt: LessonAttempt, step: Step, given?: string): Promise<GradedStep> {
  const row = { step: step.id, kind: 'question' } as const;
  const answer = given === undefined ? undefined : (await lessonAttempt.reveal(step)).answer;
  if (given === undefined || !answer) return { ...row, result: 'missing' };
  const result = isRight(given, answer) ? 'right' : 'wrong';
  if ('choice' in answer) return { ...row, result, given, expected: answer.choice };
  const numbers = {
    ...row,
    result,
    given: valueOfPrediction(given, answer) ?? given,
    expected: answer.number,
  } as const;
  if (readingsOf(given, answer.margin === 0).length > 1)
    return { ...numbers, problem: `${given} is ambiguous, and was read in the student’s favour` };
  return isRightAsHex(given, answer) ? { ...numbers, problem: `${given} would be right as hex` } : numbers;
}

async function gradeExercise(lessonAttempt: LessonAttempt, step: Step, code?: string): Promise<GradedStep> {
  const row = { step: step.id, kind: 'exercise' } as const;
  if (code === undefined || code === step.exercise?.start) return { ...row, result: 'missing' };
  const { isPassed, isUndecided, problem, proof, goals, cycles } = await lessonAttempt.mark(step, code);
  if (isUndecided) return { ...row, result: 'unmarked', problem: proof?.problem };
  const unmet =
    isPassed || problem ? [] : (await lessonAttempt.pose(step)).goals?.filter((_, i) => !goals[i]);
  const why = unmet?.length ? `Not met: ${unmet.join('; ')}` : (problem ?? proof?.problem);
  return {
    ...row,
    result: isPassed ? 'right' : 'wrong',
    cycles: isPassed ? cycles : undefined,
    problem: why,
  };
}

export async function gradeLesson(
  lessonAttempt: LessonAttempt,
  given: SubmittedStep[],
): Promise<Pick<Graded, 'steps' | 'problem'>> {
  const steps: GradedStep[] = [];
  for (const step of lessonAttempt.lesson.steps) {
    const submitted = given.find(({ id }) => id === step.id);
    if (step.question) steps.push(await gradeQuestion(lessonAttempt, step, submitted?.predictions.at(0)));
    if (step.exercise) steps.push(await gradeExercise(lessonAttempt, step, submitted?.code));
  }
  const unknownSteps = given.filter(({ id }) => !steps.some(({ step }) => step === id)).map(({ id }) => id);
  const unmarked = steps.filter(({ result }) => result === 'unmarked').map(({ step }) => step);
  const problems = [
    unmarked.length > 0 &&
      `the proof ran out of time in these steps, which are not marked: ${unmarked.join(', ')}`,
    unknownSteps.length > 0 &&
      `the lesson has no question or exercise in these steps: ${unknownSteps.join(', ')}`,
  ];
  return { steps, problem: problems.filter(Boolean).join('; ') || undefined };
}

export const isFullyMarked = ({ steps }: Graded): boolean =>
  steps?.every(({ result }) => result !== 'unmarked') ?? false;

const field = <T>(key: keyof T & string): ColumnOf<T> => ({
  key,
  title: key,
  cell: (row) => row[key] as Cell,
});

const tally = (
  key: string,
  kind: GradedStep['kind'],
  counts: (result: GradedStep['result']) => boolean,
): ColumnOf<Graded> => ({
  key,
  title: key,
  cell: ({ steps }) => steps?.filter((step) => step.kind === kind && counts(step.result)).length,
});

/** A row for each student and lesson. */
export function gradeTable(all: readonly Graded[]): Table {
  const columns = [
    ...(['file', 'student', 'lesson'] as const).map(field<Graded>),
    tally('questions', 'question', () => true),
    tally('answered', 'question', (result) => result !== 'missing'),
    tally('right', 'question', (result) => result === 'right'),
    tally('exercises', 'exercise', () => true),
    tally('passed', 'exercise', (result) => result === 'right'),
    field<Graded>('problem'),
  ];
  return tabulate({ name: 'grades', title: 'Grades' }, columns, all);
}

/** A row for each question and exercise, and one for each problem with a file. */
export function stepTable(all: readonly Graded[]): Table {
  type Row = Omit<Graded, 'steps'> & Partial<GradedStep>;
  const rows = all.flatMap(({ steps = [], problem, ...identity }): Row[] => [
    ...(problem ? [{ ...identity, problem }] : []),
    ...steps.map((step) => ({ ...identity, ...step })),
  ]);
  const keys = [
    'file',
    'student',
    'lesson',
    'step',
    'kind',
    'result',
    'given',
    'expected',
    'cycles',
    'problem',
  ] as const;
  return tabulate({ name: 'answers', title: 'Answers' }, keys.map(field<Row>), rows);
}
