/**
 * Finds what a call takes from values that nobody has set. Taint tracking only points to where that may happen,
 * since a mask can cancel such a value. A violation needs a witness: two calls that differ in one unset byte, and
 * that behave differently.
 */
import { dependenciesOf, FLAG_LOCATIONS } from '../../../analysis/leaks/dependencies';
import { Taint } from '../../../analysis/leaks/taint';
import { dataAddress } from '../../../avr/isa/access';
import { RAMPZ, REGISTER_COUNT, SREG } from '../../../avr/isa/chip';
import { argumentRegistersOf } from '../../../avr/isa/conventions';
import { readsCarry } from '../../../avr/isa/effects';
import type { Machine } from '../../../avr/sim/machine';
import { bisect, range } from '../../../lib/collections';
import type { Allowance } from '../budget';
import type { TestCall } from './test-call';
import { type AbiViolation, violationAt } from './violation';

/** Unset values are tracked for this many cycles of a call. */
const TRACKED_CYCLES = 1_000_000;

const locationsOf = (address: number): number[] => (address === SREG ? FLAG_LOCATIONS : [address]);

/** The address of a byte that makes the difference between two data spaces, of which only `to` shows a behaviour. */
function culpritOf(from: Uint8Array, to: Uint8Array, shows: (data: Uint8Array) => boolean): number {
  const differing = range(from.length).filter((address) => from[address] !== to[address]);
  const count = bisect(differing.length, (taken) => {
    const mixed = from.slice();
    mixed.set(to.subarray(0, differing[taken]));
    return shows(mixed);
  });
  return differing[count - 1];
}

/** Runs the call up to the first instruction that loads the byte from RAM or computes with it, if there is one. */
function runToFirstUse(call: TestCall, data: Uint8Array, address: number): Machine | undefined {
  const { program } = call.settings.run;
  const taint = new Taint(program, () => undefined);
  for (const location of locationsOf(address)) taint.mark(1, location);
  let isUsed = false;
  const uses = ({ next, data: now }: Machine): boolean => {
    const { effect } = next.form;
    if (address >= program.dataEnd)
      return (effect === 'load' || effect === 'pop') && dataAddress(next, now) === address;
    const { flows, controlDependence, addressing } = dependenciesOf(next);
    const computed = effect === 'move' ? [] : flows.flatMap(({ from }) => from);
    return [...computed, ...controlDependence, ...addressing].some((location) => taint.labelsOf(location));
  };
  const machine = call.watch(data, {
    before: (now) => taint.before(now),
    isDone: (now) => (isUsed = uses(now)),
  });
  return isUsed ? machine : undefined;
}

function isArgument({ settings: { memory } }: TestCall, address: number): boolean {
  return argumentRegistersOf(memory.convention).includes(address);
}

/** Says that `what` depends on the byte at this address, and points to its first use. */
function explain(call: TestCall, data: Uint8Array, address: number, what = 'the result'): AbiViolation {
  const { run, memory } = call.settings;
  const use = runToFirstUse(call, data, address);
  const name = memory.nameOf(address);
  const message = (): string => {
    if (address === SREG)
      return `${what} depends on ${use && readsCarry(use.next.form) ? 'the carry flag' : 'a flag'}, which is used before it is set`;
    if (address === RAMPZ) return `${what} depends on RAMPZ, which is used before it is set`;
    if (address < REGISTER_COUNT) {
      const hint = isArgument(call, address) ? '; if it holds an argument, the description lacks that' : '';
      return `${what} depends on ${name}, which was never set${hint}`;
    }
    if (address < run.program.dataEnd) return `${what} depends on what the call before left in ${name}`;
    return use ? `${name} is read before anything has written it` : `${name} is never written`;
  };
  if (use) return violationAt(use, 'uninitialised', message());
  return { kind: 'uninitialised', message: message(), cycle: run.cycles, pc: run.recording.lastPc };
}

/** Explains a call that is right from zeros, and wrong from this data space. */
export function explainWrongResult(call: TestCall, data: Uint8Array): AbiViolation {
  return explain(
    call,
    data,
    culpritOf(call.clean, data, (mixed) => !call.isRight(call.finish(mixed))),
  );
}

/** The cycles just after the instructions whose path or address may depend on an unset value, in order. */
function suspectCycles(call: TestCall): number[] {
  const { run, memory, mostCycles } = call.settings;
  const firstCycles = new Map<number, number>();
  const taint = new Taint(run.program, ({ pc, cycle }) =>
    firstCycles.set(pc, firstCycles.get(pc) ?? cycle + 1),
  );
  for (const location of [...memory.unset, ...FLAG_LOCATIONS]) taint.mark(1, location);
  const machine = call.watch(call.clean, taint, Math.min(mostCycles, TRACKED_CYCLES));
  const reachesResult =
    call.hasReturned(machine) &&
    memory.outputs.flatMap(locationsOf).some((location) => taint.labelsOf(location));
  return [...firstCycles.values(), ...(reachesResult ? [machine.cycle] : [])];
}

/** Each value from 1 to 255 in every unset byte, and then as every unset 16-bit number. */
function* fillings({ clean, settings: { memory } }: TestCall): Generator<Uint8Array> {
  for (const value of [255, ...range(254).map((i) => i + 1)]) {
    for (const high of [value, 0]) {
      const data = clean.slice();
      for (const address of memory.unset) data[address] = address % 2 === 0 ? value : high;
      yield data;
    }
  }
}

/**
 * Searches for unset values with which the call goes another way or gives another result. That is a violation if
 * the value is in an argument's register, or if it makes a right result wrong.
 */
export function searchUnset(
  call: TestCall,
  isRight: boolean,
  allowance: Allowance,
): AbiViolation | undefined {
  const cycles = suspectCycles(call);
  const { outputs } = call.settings.memory;
  const resultIn = ({ data }: Machine): string =>
    outputs.map((address) => (address === SREG ? data[address] & 1 : data[address])).join();
  const behaviourOf = (data: Uint8Array): string => {
    const seen: string[] = [];
    call.visit(data, cycles, (machine) =>
      seen.push(`${machine.pc} ${machine.cycle} ${call.hasReturned(machine) ? resultIn(machine) : ''}`),
    );
    return seen.join();
  };
  const lastCycle = cycles.at(-1);
  if (lastCycle === undefined) return undefined;

  const usual = behaviourOf(call.clean);
  const known = new Set([usual]);
  for (const data of fillings(call)) {
    if (lastCycle > allowance.left) break;
    allowance.spend(lastCycle);
    const behaviour = behaviourOf(data);
    if (known.has(behaviour)) continue;
    known.add(behaviour);
    if (isRight) {
      const machine = call.finish(data);
      if (!call.isRight(machine)) return explainWrongResult(call, data);
      allowance.spend(machine.cycle);
    }
    const culprit = culpritOf(call.clean, data, (mixed) => behaviourOf(mixed) !== usual);
    if (isArgument(call, culprit)) return explain(call, call.clean, culprit, 'what the kernel does');
    allowance.spend(lastCycle * Math.log2(data.length));
  }
  return undefined;
}
