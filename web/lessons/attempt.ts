/**
 * A lesson with its runs. It fills in placeholders, finds the answers and marks the exercises, and returns plain
 * data.
 */
import { FormatError, messageOf } from '../lib/errors';
import type { AssetLoader } from '../run/asset-loader';
import type { Answer } from './answers';
import { type ExerciseTrial, tryExercise } from './exercise';
import {
  type Bindings,
  entryOf,
  type Facts,
  fillPlaceholders,
  holds,
  numberOf,
  formatValue,
} from './expression';
import { type Exercise, type Lesson, type Question, type Step, viewStepBefore } from './lesson';
import { EXERCISE_PROOF_SECONDS, type ProofMarking, proveExercise, requireProvable } from './proof';
import { factsOfLink } from './runs';

/** A step as it is first shown. */
export interface PosedStep {
  text: string;
  show?: string;
  ask?: string;
  /** The text of each choice, by its key. */
  choices?: [key: string, text: string][];
  goals?: string[];
  hint?: string;
}

/** What is shown after a prediction, or once an exercise passes. */
export interface RevealedStep {
  after: string;
  then?: string;
  answer?: Answer;
}

export interface Marking {
  isPassed: boolean;
  /** Only a proof that ran out of time keeps the code from passing. It must then not be called wrong. */
  isUndecided: boolean;
  /** Why the code is not a correct kernel. Its goals then count as not met. */
  problem?: string;
  /** The proof, if the exercise asks for one and the code has passed its tests. */
  proof?: ProofMarking;
  goals: boolean[];
  /** The most cycles on any input that was tried. */
  cycles?: number;
}

/** Maps items one at a time, not concurrently, since each may start runs. */
async function mapInSequence<T, U>(items: readonly T[], make: (item: T) => Promise<U>): Promise<U[]> {
  const made: U[] = [];
  for (const item of items) made.push(await make(item));
  return made;
}

async function answerTo(
  { answer, within, choices, holds: claims }: Question,
  scope: Bindings,
): Promise<Answer> {
  for (const claim of claims)
    if (!(await holds(claim, scope)))
      throw new FormatError(`the text relies on "${claim}", which does not hold`);
  if (answer !== undefined) {
    const number = await numberOf(answer, scope);
    if (within === 0 && !Number.isInteger(number))
      throw new FormatError(`the answer, ${formatValue(number)}, is not whole, so it needs "within"`);
    return { number, margin: (Math.abs(number) * within) / 100 };
  }
  const all = [...(choices ?? [])];
  const truths = await mapInSequence(all, ([, condition]) => holds(condition, scope));
  const right = all.filter((_, i) => truths[i]);
  if (right.length !== 1)
    throw new FormatError(`${right.length} of the choices are right, and exactly one must be`);
  return { choice: right[0][0] };
}

export class LessonAttempt {
  private readonly runs = new Map<string, Promise<Facts>>();

  /** @param proofSeconds how long the proof of an exercise's code may take */
  constructor(
    private readonly assets: AssetLoader,
    readonly lesson: Lesson,
    private readonly proofSeconds = EXERCISE_PROOF_SECONDS,
  ) {}

  pose(step: Step): Promise<PosedStep> {
    const { question, exercise } = step;
    return this.withScope(step, async (scope) => ({
      text: await fillPlaceholders(step.text, scope),
      show: step.show
        ? await fillPlaceholders(step.show, scope, String)
        : await this.inheritedView(step, scope),
      ask: question && (await fillPlaceholders(question.ask, scope)),
      choices:
        question?.choices &&
        (await mapInSequence([...question.choices.keys()], async (key) => [
          key,
          await fillPlaceholders(key, scope),
        ])),
      goals:
        exercise &&
        (await mapInSequence(Object.keys(exercise.goals), (goal) => fillPlaceholders(goal, scope))),
      hint: exercise?.hint && (await fillPlaceholders(exercise.hint, scope)),
    }));
  }

  reveal(step: Step): Promise<RevealedStep> {
    const { question } = step;
    return this.withScope(step, async (scope) => ({
      answer: question && (await answerTo(question, scope)),
      after: await fillPlaceholders(step.after, scope),
      then: question?.then && (await fillPlaceholders(question.then, scope, String)),
    }));
  }

  mark(step: Step, code: string): Promise<Marking> {
    const exercise = step.exercise as Exercise;
    return this.withScope(step, async (scope) => {
      const { problem, facts, run, slowest } = await tryExercise(this.assets, exercise, code);
      const withYours: Bindings = async (name) => (name === 'yours' && facts ? facts : scope(name));
      const goals = await mapInSequence(
        Object.values(exercise.goals),
        async (goal) => !problem && holds(goal, withYours),
      );
      if (exercise.proof && run) requireProvable(run);
      const proof = exercise.proof && run && !problem ? proveExercise(run, this.proofSeconds) : undefined;
      const meetsGoals = !problem && goals.every(Boolean);
      return {
        isPassed: meetsGoals && (!proof || proof.outcome === 'proved'),
        isUndecided: meetsGoals && proof?.outcome === 'unfinished',
        problem,
        proof,
        goals,
        cycles: slowest,
      };
    });
  }

  /**
   * The view that the earlier steps left. There is none after an exercise, whose view is the student's work in the
   * Lab.
   */
  private async inheritedView(step: Step, scope: Bindings): Promise<string | undefined> {
    const before = viewStepBefore(this.lesson, step);
    const link = before?.question?.then ?? before?.show;
    if (!link || step.exercise || before?.exercise) return undefined;
    // A mistake in the link is reported by its own step.
    return fillPlaceholders(link, scope, String).catch(() => undefined);
  }

  /** Calls `act` with the runs that a step may name, and adds the step's title to any error. */
  private async withScope<T>(step: Step, act: (scope: Bindings) => Promise<T>): Promise<T> {
    const { exercise } = step;
    const ofCode = async (code: string): Promise<Facts> => {
      const { facts, problem }: ExerciseTrial = await tryExercise(this.assets, exercise as Exercise, code);
      if (!facts) throw new FormatError(`the code does not run. ${problem?.replace(/\.$/, '')}`);
      return facts;
    };
    const scope: Bindings = async (name) => {
      if (exercise && (name === 'start' || name === 'solution'))
        return this.cachedFacts(`${step.id} ${name}`, () => ofCode(exercise[name]));
      const link = entryOf('run', name, this.lesson.runs);
      return this.cachedFacts(name, () => factsOfLink(this.assets, link));
    };
    try {
      return await act(scope);
    } catch (error) {
      throw new FormatError(`“${step.title}”: ${messageOf(error)}`, { cause: error });
    }
  }

  private cachedFacts(key: string, run: () => Promise<Facts>): Promise<Facts> {
    const facts = this.runs.get(key) ?? run();
    this.runs.set(key, facts);
    facts.catch(() => this.runs.delete(key)); // so that a failed download is tried again
    return facts;
  }
}
