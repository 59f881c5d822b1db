/** A lesson with its runs: it fills the holes, finds the answers and marks the exercises. All that it gives is plain data. */
import { FormatError, messageOf } from '../lib/errors';
import type { AssetLoader } from '../run/asset-loader';
import type { Answer } from './answers';
import { type Trial, trialOf } from './exercise';
import { type Bindings, entryOf, type Facts, filled, holds, numberOf, written } from './expression';
import { type Exercise, type Lesson, type Question, type Step, viewStepBefore } from './lesson';
import { factsOfLink } from './runs';

/** A step as it is first shown. */
export interface Posed {
  text: string;
  show?: string;
  ask?: string;
  /** The text of each choice, by its key. */
  choices?: [key: string, text: string][];
  goals?: string[];
  hint?: string;
}

/** What follows a prediction, or an exercise that passes. */
export interface Revealed {
  after: string;
  then?: string;
  answer?: Answer;
}

export interface Marking {
  isPassed: boolean;
  /** Why it is not a right kernel. Its goals then count as not met. */
  problem?: string;
  goals: boolean[];
  /** The most on any input that was tried. */
  cycles?: number;
}

/** One after another, since each may start runs. */
async function inTurn<T, U>(items: readonly T[], make: (item: T) => Promise<U>): Promise<U[]> {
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
      throw new FormatError(`the answer, ${written(number)}, is not whole, so it needs "within"`);
    return { number, margin: (Math.abs(number) * within) / 100 };
  }
  const all = [...(choices ?? [])];
  const truths = await inTurn(all, ([, condition]) => holds(condition, scope));
  const right = all.filter((_, i) => truths[i]);
  if (right.length !== 1)
    throw new FormatError(`${right.length} of the choices are right, and exactly one must be`);
  return { choice: right[0][0] };
}

export class LessonAttempt {
  private readonly runs = new Map<string, Promise<Facts>>();

  constructor(
    private readonly assets: AssetLoader,
    readonly lesson: Lesson,
  ) {}

  pose(step: Step): Promise<Posed> {
    const { question, exercise } = step;
    return this.within(step, async (scope) => ({
      text: await filled(step.text, scope),
      show: step.show ? await filled(step.show, scope, String) : await this.inheritedView(step, scope),
      ask: question && (await filled(question.ask, scope)),
      choices:
        question?.choices &&
        (await inTurn([...question.choices.keys()], async (key) => [key, await filled(key, scope)])),
      goals: exercise && (await inTurn(Object.keys(exercise.goals), (goal) => filled(goal, scope))),
      hint: exercise?.hint && (await filled(exercise.hint, scope)),
    }));
  }

  reveal(step: Step): Promise<Revealed> {
    const { question } = step;
    return this.within(step, async (scope) => ({
      answer: question && (await answerTo(question, scope)),
      after: await filled(step.after, scope),
      then: question?.then && (await filled(question.then, scope, String)),
    }));
  }

  mark(step: Step, code: string): Promise<Marking> {
    const exercise = step.exercise as Exercise;
    return this.within(step, async (scope) => {
      const { problem, facts, slowest } = await trialOf(this.assets, exercise, code);
      const withYours: Bindings = async (name) => (name === 'yours' && facts ? facts : scope(name));
      const goals = await inTurn(
        Object.values(exercise.goals),
        async (goal) => !problem && holds(goal, withYours),
      );
      return { isPassed: !problem && goals.every(Boolean), problem, goals, cycles: slowest };
    });
  }

  /** An exercise's view is the student's work in the Lab, which has no link. */
  private async inheritedView(step: Step, scope: Bindings): Promise<string | undefined> {
    const before = viewStepBefore(this.lesson, step);
    const link = before?.question?.then ?? before?.show;
    if (!link || step.exercise || before?.exercise) return undefined;
    // A mistake in the link is reported by its own step.
    return filled(link, scope, String).catch(() => undefined);
  }

  /** Gives `act` the runs that a step may name, and says of any failure which step it is in. */
  private async within<T>(step: Step, act: (scope: Bindings) => Promise<T>): Promise<T> {
    const { exercise } = step;
    const ofCode = async (code: string): Promise<Facts> => {
      const { facts, problem }: Trial = await trialOf(this.assets, exercise as Exercise, code);
      if (!facts) throw new FormatError(`the code does not run. ${problem?.replace(/\.$/, '')}`);
      return facts;
    };
    const scope: Bindings = async (name) => {
      if (exercise && (name === 'start' || name === 'solution'))
        return this.once(`${step.id} ${name}`, () => ofCode(exercise[name]));
      const link = entryOf('run', name, this.lesson.runs);
      return this.once(name, () => factsOfLink(this.assets, link));
    };
    try {
      return await act(scope);
    } catch (error) {
      throw new FormatError(`“${step.title}”: ${messageOf(error)}`, { cause: error });
    }
  }

  private once(key: string, run: () => Promise<Facts>): Promise<Facts> {
    const facts = this.runs.get(key) ?? run();
    this.runs.set(key, facts);
    facts.catch(() => this.runs.delete(key)); // the connection may come back
    return facts;
  }
}
