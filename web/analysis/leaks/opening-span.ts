/** The part of a run that its power trace opens on. */
import { lastAtOrBefore } from '../../lib/collections';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';
import { stepsOf } from '../base/scopes';
import { roleOf, type ScalarStep } from '../scalar/step';

/** With this many key bits across, each point of the trace is short enough to show the shape of a doubling. */
const KEY_BITS = 8;
const FEWEST_STEPS = 3;

const isZero = ({ digits }: ScalarStep): boolean => digits.every((digit) => digit === 0);

/**
 * About eight key bits of a scalar multiplication, and the whole of any other run. They are those around the cursor,
 * or else the first of which about half are 0, so that both kinds of step can be compared.
 */
export function openingSpan(run: Run, cursor?: number): Span {
  // The first step may be the set-up, and the last may hold the conversion of the result.
  const steps = stepsOf(run).slice(1, -1);
  // A window method doubles several times in each step, once for each bit.
  const bitsPerStep = steps.at(0)?.calls.filter((call) => roleOf(run, call) === 'opens').length ?? 1;
  const count = Math.max(FEWEST_STEPS, Math.round(KEY_BITS / Math.max(1, bitsPerStep)));
  const whole = { start: 0, end: run.cycles };
  if (steps.length < count) return whole;
  const spanFrom = (index: number): Span => {
    const first = Math.max(0, Math.min(index, steps.length - count));
    return { start: steps[first].start, end: steps[first + count - 1].end };
  };
  if (cursor !== undefined && cursor < run.cycles) {
    const { start, end } = spanFrom(lastAtOrBefore(steps, cursor, (step) => step.start) - (count >> 1));
    return start <= cursor && cursor < end ? { start, end } : whole;
  }
  const isMixed = (first: number): boolean =>
    steps.slice(first, first + count).filter(isZero).length === count >> 1;
  return spanFrom(steps.findIndex((_, first) => isMixed(first)));
}
