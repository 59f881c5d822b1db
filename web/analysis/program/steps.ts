/**
 * The steps of a curve program's scalar multiplication: the passes of its loops over a scalar's bits or digits.
 * Loading this module makes `stepsOf` know them, which keeps it out of the page's first load.
 */
import type { Loop } from '../../catalog/programs/info';
import { groupBy, lastAtOrBefore, sum } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';
import { callsAt, callsIn, contains, isProgram, programFunctionOf } from '../base/calls';
import { provideProgramSteps } from '../base/scopes';
import type { ScalarStep } from '../scalar/step';
import { bitReadsOf, type BitReadEvent, type LoopPass } from './events';
import { operationsIn, passesByLoop } from './formulas';
import { type Pass, type Progress, progressOf } from './scalar-reading';
import { traceOf } from './trace';

export interface ProgramStep extends ScalarStep, Omit<Progress, 'position'> {
  loop: Loop;
  /** The call of the function that has the loop. */
  frame: Call;
  /** The step before, unless this is the loop's first pass in its frame. */
  previous?: ProgramStep;
  /** False if a `return` or a trap cut the pass short. */
  isComplete: boolean;
}

/** No scalar has nearly so many bits. The passes after these are not followed. */
const MOST_STEPS = 2048;

function readsIn(run: Run, { start, end }: Span): BitReadEvent[] {
  const reads = bitReadsOf(run);
  const [from, to] = [start, end].map((limit) => lastAtOrBefore(reads, limit, ({ cycle }) => cycle) + 1);
  return reads.slice(from, to);
}

function computes(run: Run, span: Span): boolean {
  const [from, to] = operationsIn(run, span);
  return to > from;
}

/**
 * The innermost loops that both read bits and compute. Where an earlier loop has put the digits in a list there are
 * none, and the loop that computes for longest is taken.
 */
function scalarLoopsOf(run: Run): [Loop, LoopPass[]][] {
  const computing = [...passesByLoop(run)].filter(([, passes]) => passes.some((pass) => computes(run, pass)));
  const reading = computing.filter(([, passes]) => passes.some((pass) => readsIn(run, pass).length > 0));
  const cyclesOf = (passes: Span[]): number => sum(passes.map(({ start, end }) => end - start));
  if (reading.length === 0)
    return bitReadsOf(run).length === 0
      ? []
      : computing.sort(([, a], [, b]) => cyclesOf(b) - cyclesOf(a)).slice(0, 1);
  return reading.filter(
    ([loop, passes]) =>
      !reading.some(
        ([other, [first]]) => other !== loop && passes.some((pass) => contains(pass, first.start)),
      ),
  );
}

/** @param spans the loop's passes in one call of its function */
function stepsOfLoop(run: Run, loop: Loop, frame: Call, spans: LoopPass[]): ProgramStep[] {
  const passes = spans.map((span): Pass => ({ ...span, reads: readsIn(run, span) }));
  const progress = progressOf(run, loop, passes);
  const readsOneBit = ({ reads }: Pass): boolean =>
    reads.every(({ read, index }) => read.width === 1 && index === reads[0].index);
  const isByBits = progress[0].readsScalar && passes.every(readsOneBit);
  const lowest = progress.reduce((least, { position }) => Math.min(least, position), Infinity);
  const { calls } = run.recording;
  const steps: ProgramStep[] = [];
  passes.forEach(({ start, end, isComplete }, n) => {
    const { position, ...rest } = progress[n];
    const previous = steps.at(-1);
    // The loop's own counting belongs to the pass before it.
    if (previous && callsIn(run, { start: previous.end, end: start }).length === 0) previous.end = start;
    const index = isByBits ? position : Math.round((position - lowest) / rest.stride);
    steps.push({
      ...rest,
      start,
      end,
      settled: end,
      index,
      label: `${isByBits ? 'bit' : 'digit'} ${index}`,
      calls: callsIn(run, { start, end }).filter(({ parent }) => calls[parent] === frame),
      loop,
      frame,
      previous,
      isComplete,
    });
  });
  return steps;
}

/** The first cycle whose steps are not known, if the run is too long to be followed to its end. */
export const stepsEndOf = (run: Run): number | undefined =>
  programStepsOf(run).length < MOST_STEPS ? traceOf(run).stopsAt : programStepsOf(run).at(-1)?.end;

/** In order of time. A program that takes no scalar has none. */
export const programStepsOf = memoize((run: Run): ProgramStep[] => {
  if (!isProgram(run) || !run.kernel.inputs.some(({ role }) => role === 'scalar')) return [];
  const frameOf = ({ start }: Span): Call =>
    callsAt(run, start).findLast((call) => call.start < start) as Call;
  const steps = scalarLoopsOf(run)
    .flatMap(([loop, passes]) =>
      [...groupBy(passes.slice(0, MOST_STEPS), frameOf)].flatMap(([frame, inFrame]) =>
        stepsOfLoop(run, loop, frame, inFrame),
      ),
    )
    .sort((a, b) => a.start - b.start)
    .slice(0, MOST_STEPS);
  // A typical step has multiples that are past the first few, and still small enough to check in the head.
  const [typical] = [2n, 1n, 0n].flatMap(
    (least) =>
      steps.find(
        ({ expectedBefore = [0n], digits }) => expectedBefore.some((m) => m >= least) && digits.some(Boolean),
      ) ?? [],
  ) as (ProgramStep | undefined)[];
  if (typical) typical.isTypical = true;
  return steps;
});

const stepsByFrame = memoize((run: Run) => groupBy(programStepsOf(run), ({ frame }) => frame));

/** The passes of a step's loop, in the same call of its function. */
export const passesAround = (run: Run, { frame, loop }: ProgramStep): ProgramStep[] =>
  (stepsByFrame(run).get(frame) ?? []).filter((step) => step.loop === loop);

/** The step's calls of the program's own functions that compute. */
export const formulaCallsIn = (run: Run, { calls }: ProgramStep): Call[] =>
  calls.filter((call) => programFunctionOf(run, call) && computes(run, call));

provideProgramSteps(programStepsOf);
