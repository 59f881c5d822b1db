/** Compares the chip after a call with the chip before it. */
import { addressesWritten } from '../../../avr/isa/access';
import { EIND, INTERRUPTS_ON, SPL, SREG, wordAt } from '../../../avr/isa/chip';
import type { Machine } from '../../../avr/sim/machine';
import type { MemoryMap } from './memory-map';
import type { TestCall } from './test-call';
import type { AbiViolation } from './violation';

/** Something that the kernel should have left as it was, and the address that holds it. */
export type Change = Pick<AbiViolation, 'kind' | 'message'> & { address: number };

export function changesOf({ data, program }: Machine, before: Uint8Array, memory: MemoryMap): Change[] {
  const { convention, outputs, keptInputs } = memory;
  const hasChanged = (address: number): boolean => data[address] !== before[address];
  const changes: Change[] = [];
  const add = (kind: Change['kind'], address: number, message: string): void =>
    void changes.push({ kind, address, message });

  const hasEind = convention.keepsEind && program.chip.pcBytes === 3;
  const clobbered = [...convention.calleeSaved, ...(hasEind ? [EIND] : [])].filter(
    (address) => hasChanged(address) && !outputs.includes(address),
  );
  if (clobbered.length > 0) {
    const names = clobbered.map((address) => (address === EIND ? 'EIND' : `r${address}`)).join(', ');
    const verb = clobbered.length > 1 ? 'are' : 'is';
    add('registers', clobbered[0], `${names} must be saved and restored, and ${verb} not`);
  }
  if (convention.r1 === 'zero-and-kept' && data[1] !== 0) add('r1', 1, 'r1 must be 0 on return, and is not');
  if (wordAt(data, SPL) !== wordAt(before, SPL)) add('stack', SPL, 'the stack pointer is not restored');
  const input = keptInputs.find(hasChanged);
  if (input !== undefined)
    add('stray-write', input, `${memory.nameOf(input)} is written, which is an input, and is not restored`);
  if ((data[SREG] ^ before[SREG]) & INTERRUPTS_ON) {
    const [was, is] = before[SREG] & INTERRUPTS_ON ? ['on', 'off'] : ['off', 'on'];
    add('interrupt-flag', SREG, `it is called with interrupts ${was}, and leaves them ${is}`);
  }
  return changes;
}

/** Repeats the call, to find the instruction that made each change. */
export function locateChanges(
  call: TestCall,
  before: Uint8Array,
  changes: readonly Change[],
): AbiViolation[] {
  const violations = changes.map(({ kind, message }) => ({ kind, message, cycle: 0, pc: 0 }));
  if (changes.length === 0) return violations;
  let wasOn = 0;
  let last = { cycle: 0, pc: 0 };
  let written: number[] = [];
  call.watch(before, {
    before({ next, data, cycle, pc }) {
      [wasOn, last, written] = [data[SREG] & INTERRUPTS_ON, { cycle, pc }, addressesWritten(next, data)];
    },
    after({ data }) {
      changes.forEach(({ address }, i) => {
        const isChange =
          address === SREG ? (data[SREG] & INTERRUPTS_ON) !== wasOn : written.includes(address);
        // The stack pointer is wrong at the last return, whatever moved it.
        if (isChange || address === SPL) Object.assign(violations[i], last);
      });
    },
  });
  return violations;
}
