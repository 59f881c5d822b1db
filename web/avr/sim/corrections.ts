/**
 * avr8js 0.21.1 departs from the instruction set manual in seven ways. Each is mended here, after avr8js
 * has executed the instruction:
 *
 * 1. Additions, subtractions, comparisons and NEG take H from bit 0, not bit 3.
 * 2. SBC, SBCI and CPC clear Z for 0 − FF − 1, whose 8-bit result is 0.
 * 3. NEG never sets V, and so gets S wrong too.
 * 4. SBIW overwrites H.
 * 5. FMULSU inverts Z.
 * 6. CBI takes 1 cycle, not 2.
 * 7. With a three-byte pc, a return to word 0x10000 goes to word 0.
 */
import * as avr8js from 'avr8js';
import * as chip from '../isa/chip';
import { readsCarry } from '../isa/effects';
import type { Form } from '../isa/instructions';

// Some module loaders make every use of an import a call, which would double the time of a run.
// Destructuring the namespace would make the bundler keep all of avr8js's timers and ports.
const avrInstruction = avr8js.avrInstruction;
const { SREG } = chip;

const C = 0x01;
const Z = 0x02;
const V = 0x08;
const S = 0x10;
const H = 0x20;

/** What an arithmetic instruction does, as bits. */
const ARITHMETIC = 1;
const SUBTRACTS = 2;
const TAKES_CARRY = 4;
const IMMEDIATE = 8;
/** The corrections of single instructions. */
const NEG = 16;
const SBIW = 32;
const FMULSU = 48;
const CBI = 64;
const FAR_RETURN = 80;

const OTHER_CORRECTIONS: Record<string, number | undefined> = {
  neg: NEG,
  sbiw: SBIW,
  fmulsu: FMULSU,
  cbi: CBI,
};

/** The correction that an instruction needs, as a byte for `execute`; 0 for none. */
export function correctionOf(form: Form): number {
  const { mnemonic, operator, operands, flagsWritten } = form;
  if (form.effect === 'return' && form.returnBytes === 3) return FAR_RETURN;
  if (!operator || !flagsWritten.includes('H')) return OTHER_CORRECTIONS[mnemonic] ?? 0;
  return (
    ARITHMETIC |
    (operator === '-' ? SUBTRACTS : 0) |
    (readsCarry(form) ? TAKES_CARRY : 0) |
    (operands.includes('K') ? IMMEDIATE : 0)
  );
}

/** Bit 4 of x ^ y ^ result is the carry, or borrow, out of bit 3. */
const halfCarry = (x: number, y: number, result: number): number => ((x ^ y ^ result) << 1) & H;

/** The three-byte return address that has just been taken off the stack. */
const poppedPc = ({ data, SP, progMem }: avr8js.CPU): number =>
  ((data[SP - 2] << 16) | (data[SP - 1] << 8) | data[SP]) % progMem.length;

/**
 * Executes the instruction at the CPU's pc. Half of all instructions pass through here, so operands come
 * straight from the opcode: fetching a decoded instruction would miss the cache.
 */
export function execute(cpu: avr8js.CPU, correction: number): void {
  if (correction === 0) return avrInstruction(cpu);
  const { data } = cpu;
  const opcode = cpu.progMem[cpu.pc];
  const before = data[SREG];
  const x = data[((opcode >> 4) & 31) | (correction & IMMEDIATE ? 16 : 0)];
  const y =
    correction & IMMEDIATE
      ? ((opcode >> 4) & 0xf0) | (opcode & 15)
      : data[((opcode >> 5) & 16) | (opcode & 15)];

  avrInstruction(cpu);

  if (correction & ARITHMETIC) {
    const operand = y + (correction & TAKES_CARRY ? before & C : 0);
    const result = correction & SUBTRACTS ? x - operand : x + operand;
    data[SREG] = (data[SREG] & ~H) | halfCarry(x, y, result) | (result === -256 ? before & Z : 0);
  } else if (correction === NEG) {
    const sreg = (data[SREG] & ~H) | halfCarry(0, x, -x);
    data[SREG] = x === 0x80 ? (sreg | V) & ~S : sreg;
  } else if (correction === SBIW) {
    data[SREG] = (data[SREG] & ~H) | (before & H);
  } else if (correction === FMULSU) {
    data[SREG] ^= Z;
  } else if (correction === CBI) {
    cpu.cycles++;
  } else if (correction === FAR_RETURN) {
    cpu.pc = poppedPc(cpu);
  }
}
