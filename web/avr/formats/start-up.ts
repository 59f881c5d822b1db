/** avr-libc's start-up code: what it shows of the chip, and what it leaves in RAM. */
import { FormatError } from '../../lib/errors';
import { EIND, IO_START, SPL, SREG } from '../isa/chip';
import { type Chip, CHIPS } from '../isa/chips';
import { decode, type Instruction } from '../isa/decode';
import { clearsRegister } from '../isa/effects';
import { Machine, Trap } from '../sim/machine';
import { type Chunk, flashBytesOf, flashOf } from './flash';
import { CHIPS_SIMULATED, type Clue, CLUES } from './identify';
import { firstUsedPc, type Program } from './program';

/** Until the chip is known, code is read as the chip with the most flash and instructions would read it. */
const WIDEST = CHIPS.atmega2560;

/** Every chip that avr-libc supports has more vectors than this. */
const MIN_VECTORS = 5;

/** The stack is set up, and the copying of data has begun, within this many instructions. */
const OPENING_LENGTH = 24;

const XMEGA_RAM_START = 0x2000;

/** Room for copying 16 KB of data, which takes 150,000 cycles, and for C++ constructors. */
const START_UP_CYCLES = 2_000_000;

const writes = ({ form, k }: Instruction, address: number): boolean =>
  form.effect === 'output' && IO_START + k === address;

/** The number of jumps into the program, `step` words apart, with which it begins. */
function countVectors(flash: Uint16Array, flashBytes: number, step: number): number {
  const first = firstUsedPc(flash);
  for (let count = 0; ; count++) {
    const pc = (first + step * count) % flash.length;
    const jump = decode(flash, pc, WIDEST);
    // The linker may shorten a vector to RJMP, and then pads it with a NOP.
    const fillsSlot = jump?.words === step || flash[pc + 1] === 0;
    if (jump?.form.effect !== 'jump' || !fillsSlot || jump.k <= pc || 2 * jump.k >= flashBytes) return count;
  }
}

/** The first instructions after reset, up to any call, if they clear a register and then SREG as avr-libc's do. */
function openingOf(flash: Uint16Array, chip: Chip): Instruction[] | undefined {
  const reset = decode(flash, firstUsedPc(flash), chip);
  if (reset?.form.effect !== 'jump' || reset.k < 0 || reset.k >= flash.length) return undefined;
  const opening: Instruction[] = [];
  let next = decode(flash, reset.k, chip);
  for (; next && next.form.effect !== 'call'; next = decode(flash, next.nextPc, chip))
    if (opening.push(next) === OPENING_LENGTH) break;
  const [first, second] = opening;
  return opening.length > 1 && writes(second, SREG) && clearsRegister(first, second.r) ? opening : undefined;
}

/** What the start-up code shows of the chip; nothing if the program has none. Throws if the code is for another core. */
export function startUpClues(chunks: readonly Chunk[]): Clue[] {
  const [flash, flashBytes] = [flashOf(chunks, WIDEST.flashWords), flashBytesOf(chunks)];
  const opening = openingOf(flash, WIDEST);
  if (!opening) return [];
  const refuse = (chip: string): never => {
    throw new FormatError(`its start-up code is for ${chip}, but ${CHIPS_SIMULATED}`);
  };
  const vectors = countVectors(flash, flashBytes, 2);
  if (countVectors(flash, flashBytes, 1) >= MIN_VECTORS) refuse('an ATtiny, or another chip of up to 8 KB');
  if (vectors < MIN_VECTORS) return [];

  const [low, high] = [SPL, SPL + 1].map((address) => opening.findIndex((one) => writes(one, address)));
  const byteAt = (index: number): number =>
    opening.slice(0, index).findLast(({ form, d }) => form.effect === 'constant' && d === opening[index].r)
      ?.k ?? NaN;
  const stackTop = low < 0 || high < 0 ? NaN : 256 * byteAt(high) + byteAt(low);
  // Only the XMEGA's core wants the low byte first.
  if (low < high && stackTop > XMEGA_RAM_START) refuse('an XMEGA');
  const copy = opening.find(({ form, pointerStep }) => form.effect === 'loadFlash' && pointerStep > 0);
  return [
    CLUES.vectors(vectors),
    ...(Number.isNaN(stackTop) ? [] : [CLUES.stackTop(stackTop)]),
    CLUES.eind(opening.some((one) => writes(one, EIND))),
    ...(copy ? [CLUES.dataCopy(copy.form.flashPointer === 'RAMPZ:Z')] : []),
  ];
}

/** Runs from reset to the call of `main`, which is the first outermost call that a jump follows. */
function runToMain(program: Program, filling: number): Machine {
  const machine = new Machine(program);
  const data = program.initialData().fill(filling, program.chip.ramStart);
  machine.restore({ cycle: 0, pc: firstUsedPc(program.flash), data });
  let depth = 0;
  try {
    for (;;) {
      const { form, pc, nextPc, k } = machine.next;
      if (depth === 0 && form.effect === 'call' && program.at(nextPc)?.form.effect === 'jump') break;
      // Start-up code that was written by hand may end in a loop instead.
      if (form.effect === 'jump' && k === pc) break;
      if (form.effect === 'return') depth--;
      else if (form.effect === 'call' && k !== nextPc) depth++;
      if (machine.cycle >= START_UP_CYCLES) throw machine.trap('it has not reached main');
      machine.step();
    }
  } catch (error) {
    if (!(error instanceof Trap)) throw error;
    throw new FormatError(
      `its start-up code fails on the ${program.chip.title}, so its data is unknown: ${error.message}`,
    );
  }
  return machine;
}

/** The static data that the start-up code sets before it calls `main`. Undefined if the program has no such code. */
export function ramAfterStartUp(program: Program): Uint8Array | undefined {
  if (!openingOf(program.flash, program.chip)) return undefined;
  // The code runs twice, on RAM filled with 00 and with FF. The bytes that it wrote are the same both times.
  const [zeros, ones] = [0, 0xff].map((filling) => {
    const { data, stackLow } = runToMain(program, filling);
    return data.subarray(program.chip.ramStart, stackLow);
  });
  return zeros.slice(0, zeros.findLastIndex((byte, i) => byte === ones[i]) + 1);
}
