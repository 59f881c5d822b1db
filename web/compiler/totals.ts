/** What can be told about a whole run from the loops' lengths alone. */
import { sum } from '../lib/collections';
import { count } from '../lib/format';
import { LIMITS, ProgramError } from './error';
import { type Routine, type Step, type StepOf, stepsOfRoutine } from './ir';

/** Every routine that the entry reaches, each after all that it calls. */
export function routinesFrom(entry: Routine): Routine[] {
  const found = new Set<Routine>();
  const visit = (routine: Routine): void => {
    if (found.has(routine)) return;
    for (const step of stepsOfRoutine(routine)) if (step.op === 'call') visit(step.routine);
    found.add(routine);
  };
  visit(entry);
  return [...found];
}

type Draws = Map<StepOf<'advance'>, number>;

/** How many random values each call of `random` or `random_bits` in the text may load. */
export function drawsOf(routines: readonly Routine[]): Draws {
  const byRoutine = new Map<Routine, Draws>();
  const add = (draws: Draws, block: readonly Step[], times: number): Draws => {
    for (const step of block) {
      const here: Draws | undefined =
        step.op === 'advance'
          ? new Map([[step, 1]])
          : step.op === 'call'
            ? byRoutine.get(step.routine)
            : undefined;
      for (const [site, each] of here ?? []) draws.set(site, (draws.get(site) ?? 0) + times * each);
      if (step.op === 'if') add(draws, [...step.body, ...step.otherwise], times);
      if (step.op === 'loop') add(draws, step.body, times * (step.passes ?? Infinity));
    }
    return draws;
  };
  for (const routine of routines) byRoutine.set(routine, add(new Map(), routine.body, 1));
  const draws = byRoutine.get(routines[routines.length - 1]) as Draws;
  if (sum([...draws.values()]) <= LIMITS.randomValues) return draws;
  const [[{ line = 1 }, most]] = [...draws].sort((a, b) => b[1] - a[1]);
  throw new ProgramError(
    line,
    most === Infinity
      ? 'random values wait in RAM before the run, so a loop that draws them needs a constant range'
      : `random values wait in RAM before the run, so a program can draw at most ${LIMITS.randomValues}; this line draws ${count(most)}`,
  );
}

/** No pass of a loop takes fewer cycles. */
const LEAST_PASS_CYCLES = 20;

/** Refuses at once a program whose loops are sure to outlast the limit on a call. */
export function checkDuration(routines: readonly Routine[], elementBytes: number, limit: number): void {
  const byRoutine = new Map<Routine, number>();
  const mayLeave = (step: Step): boolean =>
    step.op === 'exit' ||
    (step.op === 'if' && [...step.body, ...step.otherwise].some(mayLeave)) ||
    (step.op === 'loop' && step.body.some(mayLeave));
  let longest = { cycles: 0, line: 1 };
  const ofStep = (step: Step): number => {
    if (step.op === 'field') return /^(add|sub)$/.test(step.name) ? 6 * elementBytes : elementBytes ** 2;
    if (step.op === 'call') return byRoutine.get(step.routine) ?? 0;
    if (step.op === 'if') return Math.min(ofBlock(step.body), ofBlock(step.otherwise));
    if (step.op !== 'loop') return 0;
    const cycles = (LEAST_PASS_CYCLES + ofBlock(step.body)) * (mayLeave(step) ? 1 : (step.passes ?? 1));
    if (cycles > longest.cycles && step.line) longest = { cycles, line: step.line };
    return cycles;
  };
  const ofBlock = (block: readonly Step[]): number => {
    const leaving = block.findIndex(mayLeave);
    return sum((leaving < 0 ? block : block.slice(0, leaving + 1)).map(ofStep));
  };
  for (const routine of routines) byRoutine.set(routine, ofBlock(routine.body));
  if ((byRoutine.get(routines[routines.length - 1]) as number) > limit)
    throw new ProgramError(
      longest.line,
      `the program would run for more than the limit of ${count(limit)} cycles; make its loops shorter`,
    );
}
