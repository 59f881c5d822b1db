/**
 * avr8js 0.21.1 departs from the instruction set manual in six ways. Each is mended here, after avr8js
 * has executed the instruction:
 *
 * 1. Additions, subtractions, comparisons and NEG take H from bit 0, not bit 3.
 * 2. SBC, SBCI and CPC clear Z for 0 − FF − 1, whose 8-bit result is 0.
 * 3. NEG never sets V, and so gets S wrong too.
 * 4. SBIW overwrites H.
 * 5. FMULSU inverts Z.
 * 6. CBI takes 1 cycle, not 2.
 */
import { avrInstruction, type CPU } from 'avr8js';
import { SREG } from './chip';
import type { Instruction } from './decode';

const C = 0x01;
const Z = 0x02;
const V = 0x08;
const S = 0x10;
const H = 0x20;

/** Executes the instruction at the CPU's pc. */
export type Execute = (cpu: CPU, instruction: Instruction) => void;

/** Bit 4 of x ^ y ^ result is the carry, or borrow, out of bit 3. */
const halfCarry = (x: number, y: number, result: number): number => ((x ^ y ^ result) << 1) & H;

const arithmetic =
  (sign: 1 | -1, carryMask: 0 | typeof C): Execute =>
  (cpu, { d, r, k }) => {
    const { data } = cpu;
    const before = data[SREG];
    const x = data[d];
    const y = r < 0 ? k : data[r];
    const result = x + sign * (y + (before & carryMask));
    avrInstruction(cpu);
    const keptZ = result === -256 ? before & Z : 0;
    data[SREG] = (data[SREG] & ~H) | halfCarry(x, y, result) | keptZ;
  };

const subtract = arithmetic(-1, 0);
const subtractWithBorrow = arithmetic(-1, C);

const CORRECTED: Record<string, Execute | undefined> = {
  add: arithmetic(1, 0),
  adc: arithmetic(1, C),
  sub: subtract,
  subi: subtract,
  cp: subtract,
  cpi: subtract,
  sbc: subtractWithBorrow,
  sbci: subtractWithBorrow,
  cpc: subtractWithBorrow,
  neg(cpu, { d }) {
    const x = cpu.data[d];
    avrInstruction(cpu);
    const sreg = (cpu.data[SREG] & ~H) | halfCarry(0, x, -x);
    cpu.data[SREG] = x === 0x80 ? (sreg | V) & ~S : sreg;
  },
  sbiw(cpu) {
    const h = cpu.data[SREG] & H;
    avrInstruction(cpu);
    cpu.data[SREG] = (cpu.data[SREG] & ~H) | h;
  },
  fmulsu(cpu) {
    avrInstruction(cpu);
    cpu.data[SREG] ^= Z;
  },
  cbi(cpu) {
    avrInstruction(cpu);
    cpu.cycles++;
  },
};

export const executorOf = (mnemonic: string): Execute => CORRECTED[mnemonic] ?? avrInstruction;
