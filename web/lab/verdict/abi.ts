/** Checks that a kernel keeps avr-gcc's ABI, by calling it several times in a row on a chip with poisoned memory. */
import { isCalleeSaved, RAM_END, RAM_START, REGISTER_COUNT, SREG } from '../../avr/isa/chip';
import { type Machine, Trap } from '../../avr/sim/machine';
import { bothForms } from '../../catalog/model/encoding';
import { range } from '../../lib/collections';
import { returnPcOf } from '../../run/caller';
import { checkResult } from '../../run/execute';
import { seededBytes } from '../../run/random';
import { observe } from '../../run/replay';
import type { Run } from '../../run/run';
import { engineAtCall } from '../../run/unrecorded';
import type { Case } from './cases';
import { MemoryMap } from './memory-map';
import { type AbiViolation, AbiWatcher } from './abi-watcher';

/** An ABI violation, and the inputs of the call in which it was seen. */
export type SeenViolation = AbiViolation & Omit<Case, 'kind'>;

/**
 * Puts nonzero junk in every byte that the caller has not set. The flags are set in even calls, and clear in odd
 * ones.
 */
function poison({ data }: Machine, { given }: MemoryMap, call: number): void {
  const junk = seededBytes(call + 1)(RAM_END).map((byte) => byte || 1);
  junk.set(data.subarray(REGISTER_COUNT, RAM_START), REGISTER_COUNT);
  for (const address of given) junk[address] = data[address];
  junk[SREG] = call % 2 === 0 ? 0x7f : 0;
  data.set(junk);
}

function violationsAtReturn(
  { data, sp, cycle }: Machine,
  before: Uint8Array,
  { writers, badReturn, lastPc }: AbiWatcher,
): AbiViolation[] {
  const byWriterOf = (register: number, kind: AbiViolation['kind'], message: string): AbiViolation => ({
    kind,
    message,
    cycle: writers.cycle[register],
    pc: writers.pc[register],
  });
  const clobbered = range(REGISTER_COUNT).filter(
    (register) => isCalleeSaved(register) && data[register] !== before[register],
  );
  const names = clobbered.map((register) => `r${register}`).join(', ');
  const violations: AbiViolation[] = [];
  if (names)
    violations.push(
      byWriterOf(
        clobbered[0],
        'registers',
        `${names} must be saved and restored, and ${clobbered.length > 1 ? 'are' : 'is'} not`,
      ),
    );
  if (data[1] !== 0) violations.push(byWriterOf(1, 'r1', 'r1 must be 0 on return, and is not'));
  if (sp !== RAM_END - 1)
    violations.push(
      badReturn ?? { kind: 'stack', message: 'the stack pointer is not restored', cycle, pc: lastPc },
    );
  return violations;
}

/** Runs the call to its return, its trap or the end of its cycles. */
function runWatched(machine: Machine, watcher: AbiWatcher, mostCycles: number): void {
  try {
    observe(machine, watcher, mostCycles);
  } catch (error) {
    if (!(error instanceof Trap)) throw error;
  }
}

/**
 * Returns the first ABI violation of each kind.
 * @param isRight the kernel passes these cases when the chip starts from zeros, so a failure here is due to the
 * poison
 */
export function checkAbi(
  run: Run,
  cases: readonly Case[],
  isRight: boolean,
  mostCycles: number,
): SeenViolation[] {
  const { kernel, program, reference } = run;
  const memory = new MemoryMap(run);
  const found = new Map<AbiViolation['kind'], SeenViolation>();
  let left: { address: number; value: number }[] = [];

  for (const [call, { inputs, raw }] of cases.entries()) {
    const { values, stored } = bothForms(kernel, inputs, raw);
    const { machine } = engineAtCall(kernel, program, stored, 'avr8js');
    poison(machine, memory, call);
    for (const { address, value } of left) machine.data[address] = value;
    const before = machine.data.slice();
    const watcher = new AbiWatcher(
      machine,
      memory,
      left.map(({ address }) => address),
    );
    runWatched(machine, watcher, mostCycles);

    const hasReturned = machine.pc === returnPcOf(program.chip);
    const violations = [
      ...watcher.violations.values(),
      ...(hasReturned ? violationsAtReturn(machine, before, watcher) : []),
    ];
    if (!hasReturned && watcher.badReturn) violations.unshift(watcher.badReturn);
    if (
      isRight &&
      !(hasReturned && checkResult(kernel, reference, values, memory.pointers, machine.data).matches)
    ) {
      const unwritten = memory
        .bytesOf(kernel.outputs)
        .find((address) => !watcher.wasWritten[address] && !memory.given.includes(address));
      const message =
        unwritten === undefined
          ? 'the result depends on what the chip held before the call'
          : `${memory.nameOf(unwritten)} is never written`;
      violations.push(
        (unwritten === undefined && watcher.suspect) || {
          kind: 'uninitialised',
          message,
          cycle: machine.cycle,
          pc: watcher.lastPc,
        },
      );
    }
    for (const violation of violations)
      if (!found.has(violation.kind)) found.set(violation.kind, { ...violation, inputs, raw });

    const statics = range(program.parts.initialRam.length).map((i) => RAM_START + i);
    left = statics
      .filter((address) => watcher.wasWritten[address])
      .map((address) => ({ address, value: machine.data[address] }));
  }
  return [...found.values()];
}
