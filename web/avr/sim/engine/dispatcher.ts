/** The dispatcher is the loop that runs one translated block after another, and adds each to the block trace. */
import { SPL } from '../../isa/chip';
import { CYCLES_ALLOWED, CYCLES_SPENT, DATA, HALT, PC, SLOTS, TRACE, TRACE_BYTES } from './layout';
import { ARGUMENT_REGISTERS, ENTRY, PC_BITS, PC_MASK } from './trace';
import {
  add,
  and,
  atLeast,
  callSlot,
  type Code,
  equal,
  forever,
  type Func,
  func,
  isZero,
  load16,
  load32,
  local,
  or,
  returnWith,
  setLocal,
  shiftLeft,
  shiftRight,
  store16,
  store32,
  when,
} from './wasm';

const LOCALS = [0, 1, 2, 3, 4];
const [pc, spent, entry, slot, result] = LOCALS;

/** Locals that start from a variable in memory, and go back there. */
const CARRIED = [
  [pc, PC],
  [spent, CYCLES_SPENT],
  [entry, TRACE_BYTES],
];

const leave = (isMissing: Code): string[] => [
  ...CARRIED.map(([index, variable]) => store32(variable, 0, local(index))),
  returnWith(isMissing),
];

const note = (word: number, value: Code): string => store16(TRACE + 2 * word, local(entry), value);

/** Returns 0 once the cycles are spent or the pc is at the halt, and 1 at a block that is not translated. */
export const DISPATCHER: Func = func(
  LOCALS.length,
  ...CARRIED.map(([index, variable]) => setLocal(index, load32(variable))),
  forever(
    when(or(atLeast(local(spent), load32(CYCLES_ALLOWED)), equal(local(pc), load32(HALT))), ...leave(0)),
    setLocal(slot, load32(SLOTS, shiftLeft(local(pc), 2))),
    when(isZero(local(slot)), ...leave(1)),

    setLocal(result, callSlot(local(slot))),
    setLocal(pc, and(local(result), PC_MASK)),
    setLocal(spent, add(local(spent), shiftRight(local(result), PC_BITS))),

    store32(TRACE + 2 * ENTRY.exit, local(entry), local(result)),
    note(ENTRY.sp, load16(DATA + SPL)),
    ...ARGUMENT_REGISTERS.map((register, i) => note(ENTRY.arguments + i, load16(DATA + register))),
    setLocal(entry, add(local(entry), 2 * ENTRY.size)),
  ),
);
