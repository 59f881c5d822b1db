/**
 * Finds which multiple of the base points each point variable holds, step by step. A multiple is reported only after
 * curve arithmetic has shown that the variable's values are that point.
 */
import { range } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Run } from '../../run/run';
import { type Clues, likelyMultiples, tableMultiples } from './candidates';
import { type Group, groupOf, type Multiple, type Projective } from './group';
import { expectedAt, type LoopPoint, loopPointsOf, type Moment, readerAt } from './loop-points';
import { canBe, isPartial, isVoid, partnerOf, projectiveOf } from './point-forms';
import { type ProgramStep, programStepsOf } from './steps';
import { curveOf } from './values';

/** On a curve with no more points than this, every multiple is tried. */
const SMALL_ORDER = 256n;

/** At most so many points of a step serve to find others. */
const MOST_CLUES = 4;

export interface Held {
  variable: LoopPoint;
  values: bigint[];
  multiple?: Multiple;
  /** Why there is no multiple. An `unknown` point may be on the curve, but is none of the multiples that were tried. */
  problem?: 'void' | 'off the curve' | 'unknown';
  /** Only trying every multiple found it. */
  isUnexplained?: boolean;
}

function find(candidates: Iterable<Multiple>, fits: (known: Multiple) => boolean): Multiple | undefined {
  for (const known of candidates) if (fits(known)) return known;
  return undefined;
}

class Search {
  private readonly group: Group;
  private readonly found: Multiple[] = [];

  constructor(
    private readonly run: Run,
    private readonly clues: Clues,
  ) {
    this.group = groupOf(run);
  }

  private identify(
    fits: (known: Multiple) => boolean,
    isThorough: boolean,
  ): Pick<Held, 'multiple' | 'isUnexplained'> {
    const { group, clues } = this;
    const { n } = curveOf(this.run);
    const multiple = find(likelyMultiples(group, clues, this.found), fits);
    if (multiple) return { multiple };
    if (n > SMALL_ORDER)
      return { multiple: isThorough ? find(tableMultiples(group, clues), fits) : undefined };
    const all = range(Number(n)).map((m) => group.times(m, 0));
    const joint = group.bases.length > 1 ? find(tableMultiples(group, clues), fits) : undefined;
    return { multiple: joint ?? find(all, fits), isUnexplained: true };
  }

  /** Co-Z points share their Z. So the multiple for the first must put the second on the curve. */
  private pair(one: Held, other: Held): void {
    const { group } = this;
    const [first, second] = [one, other].map(({ values }) => projectiveOf(group, 'co-z', values));
    const partner = (known: Multiple): Projective => partnerOf(group, first, known, second);
    const fits = (known: Multiple): boolean =>
      canBe(group, 'co-z', first, known) && partner(known).Z !== 0n && group.isOnCurve(partner(known));
    const multiple = find(likelyMultiples(group, this.clues, []), fits);
    if (!multiple) return;
    const point = partner(multiple);
    one.multiple = multiple;
    Object.assign(
      other,
      this.identify((known) => group.areEqual(point, known), true),
    );
  }

  private single(held: Held, isThorough: boolean): void {
    const { group } = this;
    const { form } = held.variable;
    const point = projectiveOf(group, form, held.values);
    const isInfinity = form === 'jacobian' && this.clues.expected?.Z === 0n;
    if (isVoid(held.values) && !isInfinity) held.problem = 'void';
    else if (!isPartial(form) && !group.isOnCurve(point)) held.problem = 'off the curve';
    else
      Object.assign(
        held,
        this.identify((known) => canBe(group, form, point, known), isThorough),
      );
    if (!held.multiple) held.problem ??= 'unknown';
  }

  /** @param isLost a variable that had no multiple before, and on which little time is spent */
  all(variables: LoopPoint[], moment: Moment, isLost: (variable: LoopPoint) => boolean): Held[] {
    const read = readerAt(this.run, moment);
    const all = variables.flatMap((variable): Held[] => {
      const values = read(variable);
      return values ? [{ variable, values }] : [];
    });
    const coZ = all.filter(({ variable }) => variable.form === 'co-z');
    for (let i = 0; i + 1 < coZ.length; i += 2) {
      this.pair(coZ[i], coZ[i + 1]);
      if (!coZ[i].multiple) this.pair(coZ[i + 1], coZ[i]);
    }
    for (const held of all) {
      if (!held.multiple) this.single(held, !isLost(held.variable));
      if (held.multiple && this.found.length < MOST_CLUES) this.found.push(held.multiple);
    }
    return all;
  }
}

function cluesFor(run: Run, moment: Moment, earlier: Held[]): Clues {
  const group = groupOf(run);
  const { digits, stride, isAscending, expected, expectedBefore } = moment.step;
  const doublings = isAscending ? 0 : stride;
  const gain = expected?.map((m, i) => m - ((expectedBefore?.[i] ?? 0n) << BigInt(doublings)));
  const addends = [gain, digits.length === group.bases.length && digits.map(BigInt)];
  return {
    expected: expectedAt(run, moment),
    earlier: earlier.flatMap(({ multiple }) => multiple ?? []).slice(0, MOST_CLUES),
    addends: addends.flatMap((times) => (times && times.some(Boolean) ? [group.multiple(times)] : [])),
    doublings: stride,
  };
}

/** The points that a loop carries from pass to pass, before a step and after it. */
export interface Carried {
  before: Held[];
  after: Held[];
}

const followed = memoize<Run, [], Map<ProgramStep, Carried>>(() => new Map());

/** Each step is worked out from the one before, and only as far as anyone asks. */
export function carriedAt(run: Run, wanted: ProgramStep): Carried {
  const [steps, known] = [programStepsOf(run), followed(run)];
  while (!known.has(wanted)) {
    const step = steps[known.size];
    const variables = loopPointsOf(run, step).filter(({ isCarried }) => isCarried);
    const search = (moment: Moment, earlier: Held[]): Held[] =>
      new Search(run, cluesFor(run, moment, earlier)).all(variables, moment, (variable) =>
        earlier.some((held) => held.variable === variable && held.problem),
      );
    const latest = known.get(step.previous ?? steps[known.size - 1])?.after ?? [];
    const before = step.previous ? latest : search({ step, isBefore: true }, latest);
    known.set(step, { before, after: step.isComplete ? search({ step }, before) : [] });
  }
  return known.get(wanted) as Carried;
}

function searchAt(run: Run, moment: Moment, isWanted: (variable: LoopPoint) => boolean): Held[] {
  const variables = loopPointsOf(run, moment.step).filter((one) => !one.isCarried && isWanted(one));
  const clues = cluesFor(run, moment, carriedAt(run, moment.step).before);
  return new Search(run, clues).all(variables, moment, () => false);
}

/** The function's other points at the same moment: its inputs, tables and temporaries. */
export const otherPointsAt = (run: Run, step: ProgramStep, isBefore: boolean): Held[] =>
  searchAt(run, { step, isBefore }, () => true);

/** The points that a step assigns and does not carry on. */
export const temporariesAt = (run: Run, step: ProgramStep): Held[] =>
  step.isComplete ? searchAt(run, { step }, ({ isAssigned }) => isAssigned) : [];

/** Which multiple the run's result is, if it is one that the last step leads to. */
export function resultMultipleOf(run: Run): Multiple | undefined {
  const step = programStepsOf(run).at(-1);
  const { x, y } = run.outputs.values as Partial<Record<string, bigint>>;
  if (!step || x === undefined) return undefined;
  const group = groupOf(run);
  const point = { X: x, Y: y ?? 1n, Z: 1n };
  const clues = cluesFor(run, { step }, carriedAt(run, step).after);
  const fits = (known: Multiple): boolean =>
    canBe(group, y === undefined ? 'x-only' : 'affine', point, known);
  return find(clues.earlier, fits) ?? find(clues.earlier.map(group.negated), fits);
}
