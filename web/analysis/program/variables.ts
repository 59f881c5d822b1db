/** The variables of a curve program at a cycle, by call frame. */
import type { Binding, CompiledFunction, ValueLocation } from '../../catalog/programs/info';
import { groupBy, lastAtOrBefore } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Run } from '../../run/run';
import { callsAt } from '../base/calls';
import { eventsAt, traceOf, valueAt } from './trace';
import { extentsOf, infoOf, type ProgramValue } from './values';

export interface Variable {
  name: string;
  /** The line that last gave it a value, and the cycle at which it did. */
  line: number;
  cycle: number;
  /** Where the value was at that cycle. */
  location: ValueLocation;
  /** Decoded when it is first read. */
  readonly value: ProgramValue;
}

/** A call of one of the program's functions. */
export interface Frame {
  call: Call;
  function: CompiledFunction;
  /** Those that have a value, in the order in which the function's text first assigns them. */
  variables: Variable[];
}

/** One execution of a binding. */
interface Bound {
  binding: Binding;
  event: number;
}

/** A list is known by its address, since several variables may share it. */
const listAddressOf = (run: Run, value: ValueLocation): number | undefined =>
  value.kind === 'list' ? extentsOf(run, value)[0].address : undefined;

const bindingsOfLists = memoize((run: Run) =>
  groupBy(infoOf(run).bindings, ({ value }) => listAddressOf(run, value)),
);

const bindingsByFunction = memoize((run: Run) => {
  const { functions, bindings } = infoOf(run);
  return new Map(
    functions.map((one) => {
      const inside = bindings.filter(({ pc }) => one.start <= pc && pc < one.end);
      return [one.start, { function: one, byName: groupBy(inside, ({ name }) => name) }];
    }),
  );
});

/** The last of these bindings to have run at or before the cycle. */
function latestOf(run: Run, bindings: Binding[], cycle: number): Bound | undefined {
  const { cycles } = traceOf(run);
  let latest: Bound | undefined;
  for (const binding of bindings) {
    const events = eventsAt(run, binding.pc);
    const event = events[lastAtOrBefore(events, cycle, (one) => cycles[one])] ?? -1;
    if (event >= (latest?.event ?? 0)) latest = { binding, event };
  }
  return latest;
}

/** An entry may have been stored through another name of the same list, perhaps in another function. */
function withLatestEntries(run: Run, bound: Bound, cycle: number): Bound {
  const address = listAddressOf(run, bound.binding.value);
  if (address === undefined) return bound;
  return latestOf(run, bindingsOfLists(run).get(address) ?? [], cycle) ?? bound;
}

function variableOf(run: Run, name: string, { binding, event }: Bound): Variable {
  let value: ProgramValue | undefined;
  return {
    name,
    line: binding.line,
    location: binding.value,
    cycle: traceOf(run).cycles[event],
    get value(): ProgramValue {
      return (value ??= valueAt(run, event, binding.value));
    },
  };
}

/** Whether the trace knows the variables at this cycle. */
export const isTraced = (run: Run, cycle: number): boolean => cycle < (traceOf(run).stopsAt ?? Infinity);

/**
 * The frames at a cycle, outermost first. The entry's frame is there from the run's first cycle to its last. Past the
 * end of the trace, no frame has a variable.
 */
export function variablesAt(run: Run, cycle: number): Frame[] {
  const { cycles } = traceOf(run);
  // A run that was stopped ends inside its calls.
  const calls = callsAt(run, run.trap ? Math.min(cycle, run.cycles - 1) : cycle);
  return calls.flatMap((call) => {
    const found = bindingsByFunction(run).get(call.target);
    if (!found) return [];
    const variables = [...(isTraced(run, cycle) ? found.byName : [])].flatMap(([name, bindings]) => {
      const bound = latestOf(run, bindings, cycle);
      if (!bound || cycles[bound.event] <= call.start) return [];
      return [variableOf(run, name, withLatestEntries(run, bound, cycle))];
    });
    return [{ call, function: found.function, variables }];
  });
}
