/**
 * Where each field element of a curve program's run came from. It follows the pointers of the run's calls and never
 * compares values, which on the toy curve are often equal by chance.
 */
import { wordAt } from '../../avr/isa/chip';
import type { ValueLocation } from '../../catalog/programs/info';
import { lastAtOrBefore, range } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Run } from '../../run/run';
import { childrenOf, programFunctionOf, symbolOf, writtenOperationOf } from '../base/calls';
import { traceOf } from './trace';

/** One element as it was put at one address. */
export interface Write {
  address: number;
  /** The cycle from which it is there. It is 0 for an input or a constant, which no call wrote. */
  cycle: number;
  /** The field operation that computed it from `sources`. Without one, it is a copy of its source, if it has any. */
  call?: Call;
  sources: Write[];
  /** The start of the last call that read it. */
  lastRead: number;
}

export class Writes {
  private readonly byAddress = new Map<number, Write[]>();
  readonly byCall = new Map<Call, Write>();

  private historyOf(address: number): Write[] {
    let history = this.byAddress.get(address);
    if (!history) this.byAddress.set(address, (history = [{ address, cycle: 0, sources: [], lastRead: 0 }]));
    return history;
  }

  /** What an address holds at a cycle. */
  at(address: number, cycle: number): Write {
    const history = this.historyOf(address);
    return history[lastAtOrBefore(history, cycle, (write) => write.cycle)];
  }

  read(address: number, { start }: Call): Write {
    const write = this.historyOf(address).at(-1) as Write;
    write.lastRead = start;
    return write;
  }

  add(address: number, { end }: Call, sources: Write[], call?: Call): void {
    const write = { address, cycle: end, call, sources, lastRead: 0 };
    this.historyOf(address).push(write);
    if (call) this.byCall.set(call, write);
  }
}

/** The routines that the compiler adds get their pointers in RAM. Their first and last calls show them. */
function pointersOf(run: Run, call: Call, symbol: string): number[] {
  if (!/^field_(invert|from_integer)/.test(symbol)) return call.pointers;
  const inner = childrenOf(run, call);
  return [inner.at(-1)?.pointers[0] ?? 0, inner.at(0)?.pointers[1] ?? 0];
}

function follow(run: Run, writes: Writes, call: Call, symbol: string): void {
  const [result, first, second, condition] = pointersOf(run, call, symbol);
  const read = (...addresses: number[]): Write[] => addresses.map((address) => writes.read(address, call));
  const written = writtenOperationOf(run, call);
  if (written)
    return writes.add(result, call, read(...[first, second].slice(0, written.operands.length)), call);
  if (symbol === 'element_select') return writes.add(result, call, [read(second, first)[condition & 1]]);
  if (symbol === 'element_swap') {
    const both = read(result, first);
    writes.add(result, call, [both[condition & 1]]);
    return writes.add(first, call, [both[1 - (condition & 1)]]);
  }
  // A product that the author did not write converts to or from the stored form, and so keeps the value.
  if (/^element_(copy|reduce)$|_mul(_|$)/.test(symbol)) return writes.add(result, call, read(first));
  if (/^field_from_integer|_sub(_|$)/.test(symbol)) writes.add(result, call, []);
}

/** The writes of a run, as far as its trace goes. */
export const writesOf = memoize((run: Run): Writes => {
  const { calls } = run.recording;
  const { stopsAt = Infinity } = traceOf(run);
  const writes = new Writes();
  const symbols = new Map<number, string>();
  for (const call of calls) {
    if (call.start >= stopsAt) break;
    if (call.parent < 0 || programFunctionOf(run, call) || !programFunctionOf(run, calls[call.parent]))
      continue;
    if (!symbols.has(call.target)) symbols.set(call.target, symbolOf(run, call));
    follow(run, writes, call, symbols.get(call.target) as string);
  }
  return writes;
});

/** The write itself, and then each that it is a copy of. */
export function* copiesBehind(write: Write): Generator<Write> {
  for (let one: Write | undefined = write; one; one = one.call ? undefined : one.sources.at(0)) yield one;
}

/** A function's pointers to its arguments and results stay as they are until it returns. */
const ramOfFrame = memoize((run: Run, frame: Call) => run.timeline.stateAt(frame.end - 1).data, 8);

/** One number within a variable, as in `R[0]`. */
export interface Part {
  name: string;
  location: ValueLocation;
  /** The address of an element in RAM. */
  address?: number;
}

/** The entries of a longer list are not told apart. */
const LONGEST_LIST = 256;

/** The numbers of a variable in one call of its function, in order. */
export function partsOf(run: Run, frame: Call, name: string, location: ValueLocation, offset = 0): Part[] {
  if (location.kind === 'tuple')
    return location.items.flatMap((item, i) => partsOf(run, frame, `${name}[${i}]`, item, offset));
  if (location.kind === 'list')
    return range(Math.min(location.length, LONGEST_LIST)).flatMap((i) =>
      partsOf(run, frame, `${name}[${i}]`, location.first, i * location.stride),
    );
  if ('constant' in location || location.kind !== 'element') return [{ name, location }];
  const base = location.pointer === undefined ? 0 : wordAt(ramOfFrame(run, frame), location.pointer);
  return [{ name, location, address: base + location.address + offset }];
}
