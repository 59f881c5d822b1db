/** Checks that a kernel keeps its calling convention, by calling it several times in a row on a poisoned chip. */
import { reachedFrom } from '../../../avr/formats/reach';
import { RAMPZ, SREG } from '../../../avr/isa/chip';
import { hasRampz } from '../../../avr/isa/chips';
import { isUndefined } from '../../../avr/isa/effects';
import type { EngineName } from '../../../avr/sim/engine/choice';
import type { Machine } from '../../../avr/sim/machine';
import { bisect } from '../../../lib/collections';
import { seededBytes } from '../../../run/random';
import type { Run } from '../../../run/run';
import type { Allowance } from '../budget';
import type { Case } from '../cases';
import { type Change, changesOf, locateChanges } from './at-return';
import { MemoryMap } from './memory-map';
import { TestCall } from './test-call';
import { explainWrongResult, searchUnset } from './unset';
import type { AbiViolation } from './violation';
import { AbiWatcher, undefinedText } from './watcher';

/** An ABI violation, and the inputs of the call in which it was seen. */
export type SeenViolation = AbiViolation & Omit<Case, 'kind'>;

/**
 * The data space for a call, with nonzero junk in every byte that the caller has not set. All flags are set in even
 * calls, so that interrupts are on, and clear in odd ones.
 * @param previous the chip after the call before, whose static data this call gets
 */
function poison({ clean, settings }: TestCall, index: number, previous?: Machine): Uint8Array {
  const { chip, dataEnd } = settings.run.program;
  const data = clean.slice();
  const junk = seededBytes(index + 1)(data.length);
  for (const address of settings.memory.unset) data[address] = junk[address] || 1;
  data[SREG] = index % 2 === 0 ? 0xff : 0;
  if (hasRampz(chip)) data[RAMPZ] = 1;
  if (previous) data.set(previous.data.subarray(chip.ramStart, dataEnd), chip.ramStart);
  return data;
}

interface Watched {
  watcher: AbiWatcher;
  machine: Machine;
  changes: Change[];
  /** The kinds of all that went wrong, to compare two calls by. It is empty if nothing did. */
  trouble: string;
}

function watchCall(call: TestCall, data: Uint8Array, spoiltLoads: number): Watched {
  const { run, memory } = call.settings;
  const watcher = new AbiWatcher(run.program, memory, spoiltLoads);
  const machine = call.watch(data, watcher);
  const changes = call.hasReturned(machine) ? changesOf(machine, data, memory) : [];
  const kinds = [...watcher.violations, ...changes].map(({ kind }) => kind);
  return {
    watcher,
    machine,
    changes,
    trouble: [...kinds, ...(call.isRight(machine) ? [] : ['result'])].join(),
  };
}

/**
 * Watches a call in which every byte that an interrupt could overwrite is overwritten. If something goes wrong, it
 * watches the call again undisturbed, and searches for the load that makes the difference.
 */
function watchWithInterrupts(call: TestCall, data: Uint8Array): Watched & { culprit?: AbiViolation } {
  const disturbed = watchCall(call, data, Infinity);
  const { exposedLoads } = disturbed.watcher.interrupts;
  if (exposedLoads.length === 0 || !disturbed.trouble) return disturbed;
  const calm = watchCall(call, data, 0);
  if (calm.trouble === disturbed.trouble) return calm;
  const loads = calm.watcher.interrupts.exposedLoads;
  const count = bisect(loads.length, (spoilt) => watchCall(call, data, spoilt).trouble !== calm.trouble);
  return { ...calm, culprit: loads[count - 1] };
}

function checkCall(
  call: TestCall,
  data: Uint8Array,
  isRight: boolean,
): { violations: AbiViolation[]; machine: Machine } {
  const { watcher, machine, changes, culprit } = isRight
    ? watchWithInterrupts(call, data)
    : { ...watchCall(call, data, 0), culprit: undefined };
  // PUSH and RET may make a computed jump, so such a return does not explain a call that stops at a bad pointer.
  const hasGoneAstray = !call.hasReturned(machine) && (machine.program.at(machine.pc)?.pointer ?? -1) < 0;
  const isUnbalanced = hasGoneAstray || changes.some(({ kind }) => kind === 'stack');
  const violations = [
    isUnbalanced ? watcher.badReturn : undefined,
    ...watcher.violations,
    culprit,
    ...locateChanges(call, data, changes),
  ];
  return { violations: violations.filter((violation) => violation !== undefined), machine };
}

/** Calls a right case twice in a row on a poisoned chip. Says which unset value makes its result wrong, if one does. */
export function spoiltResultOf(
  run: Run,
  one: Omit<Case, 'kind'>,
  mostCycles: number,
): AbiViolation | undefined {
  const call = new TestCall({ run, memory: new MemoryMap(run), mostCycles, engine: 'avr8js' }, one);
  let previous: Machine | undefined;
  for (const index of [0, 1]) {
    const data = poison(call, index, previous);
    previous = call.finish(data);
    if (!call.isRight(previous)) return explainWrongResult(call, data);
  }
  return undefined;
}

/** An undefined instruction on a path that none of the calls has taken. */
function unreachedUndefined({ program, kernel }: Run): AbiViolation | undefined {
  const entry = program.functionNamed(kernel.symbol);
  const found = entry && reachedFrom(program, entry.start).find(isUndefined);
  return found && { kind: 'undefined', message: undefinedText(found), cycle: 0, pc: found.pc };
}

/**
 * Returns the first ABI violation of each kind.
 * @param isRight the kernel passes these cases when the chip starts from zeros, so a failure here is due to the
 * poison
 * @param engine runs the calls that need no watching
 * @param allowance for the search for unset values
 */
export function checkAbi(
  run: Run,
  cases: readonly Case[],
  isRight: boolean,
  mostCycles: number,
  engine: EngineName,
  allowance: Allowance,
): SeenViolation[] {
  const memory = new MemoryMap(run);
  const found = new Map<AbiViolation['kind'], SeenViolation>();
  // A single case is called twice, so that the kernel meets both states of the flags, and its own static data.
  const calls = isRight && cases.length === 1 ? [cases[0], cases[0]] : cases;
  let previous: Machine | undefined;

  for (const [index, { inputs, raw }] of calls.entries()) {
    const add = (violation?: AbiViolation): void => {
      if (violation && !found.has(violation.kind)) found.set(violation.kind, { ...violation, inputs, raw });
    };
    const call = new TestCall({ run, memory, mostCycles, engine }, { inputs, raw });
    const data = poison(call, index, previous);
    if (index >= cases.length) {
      const machine = call.finish(data);
      const hasNews = changesOf(machine, data, memory).some(({ kind }) => !found.has(kind));
      if (call.isRight(machine) && !hasNews) break;
    }
    const { violations, machine } = checkCall(call, data, isRight);
    violations.forEach(add);
    previous = call.hasReturned(machine) ? machine : undefined;
    const isSpoilt = isRight && !call.isRight(machine);
    if (isSpoilt && !found.has('uninitialised')) add(explainWrongResult(call, data));
    const isLast = index === cases.length - 1;
    if ((index === 0 || isLast) && !found.has('uninitialised')) add(searchUnset(call, isRight, allowance));
    if (isLast) add(unreachedUndefined(run));
  }
  return [...found.values()];
}
