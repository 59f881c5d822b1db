/** Ties a point variable to the rest of its run: whether the result depends on it, and which line computed it. */
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Run } from '../../run/run';
import { callsAt } from '../base/calls';
import { kernelPlacesOf } from '../formula/places';
import { cycleOf, type Moment, variablesOf } from './loop-points';
import type { Held } from './points';
import { traceOf } from './trace';
import { infoOf } from './values';
import type { Variable } from './variables';
import { copiesBehind, partsOf, type Write, writesOf } from './writes';

/** Everything from which the outputs are computed. What a `select` drops is not among it. */
const writesBehindResult = memoize((run: Run): Set<Write> => {
  const behind = new Set(
    kernelPlacesOf(run).outputs.map(({ address }) => writesOf(run).at(address, run.cycles)),
  );
  for (const write of behind) for (const source of write.sources) behind.add(source);
  return behind;
});

function writesIn(run: Run, moment: Moment, { variable: { coordinates } }: Held): Write[] {
  const variables = variablesOf(run, moment);
  return coordinates.flatMap(({ variable, nth }) => {
    const found = variables.find(({ name }) => name === variable);
    const address = found && partsOf(run, moment.step.frame, variable, found.location).at(nth)?.address;
    if (!found || address === undefined) return [];
    return writesOf(run).at(address, found.location.kind === 'list' ? cycleOf(moment) : found.cycle);
  });
}

export const reachesResult = (run: Run, moment: Moment, held: Held): boolean =>
  writesIn(run, moment, held).some((write) => writesBehindResult(run).has(write));

/** An instruction of the program's own, as it ran once. */
export interface Site {
  pc: number;
  cycle: number;
}

/**
 * Where the loop's function computed the point: the call that gave the last of its coordinates. If the step has only
 * moved the point, it is the last assignment.
 */
export function originOf(run: Run, moment: Moment, held: Held): Site {
  const { step, isBefore } = moment;
  const [operation] = writesIn(run, moment, held)
    .flatMap((write) => [...copiesBehind(write)].at(-1)?.call ?? [])
    .filter(({ start }) => start > (isBefore ? step.frame : step).start)
    .sort((a, b) => b.start - a.start) as (Call | undefined)[];
  if (operation) {
    const calls = callsAt(run, operation.start);
    const { site, start } = calls[calls.indexOf(step.frame) + 1];
    return { pc: site, cycle: start };
  }
  const names = held.variable.coordinates.map(({ variable }) => variable);
  const { line, cycle } = variablesOf(run, moment).findLast(({ name }) => names.includes(name)) as Variable;
  return statementAt(run, line, cycle);
}

/** The start of a line's last execution before a cycle, or else that cycle. */
export function statementAt(run: Run, line: number, cycle: number): Site {
  const { cycles, pcs } = traceOf(run);
  const starts = infoOf(run)
    .statements.filter((one) => one.line === line)
    .map(({ pc }) => pc);
  const event = pcs.findLastIndex((pc, i) => cycles[i] <= cycle && starts.includes(pc));
  return event < 0 ? { pc: run.timeline.stateAt(cycle).pc, cycle } : { pc: pcs[event], cycle: cycles[event] };
}
