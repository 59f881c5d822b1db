/** The 8-bit ALU against the Boolean formulas of the AVR Instruction Set Manual, for every input. */
import { describe, expect, test } from 'vitest';
import { SREG } from '../../../web/avr/isa/chip';
import { disassemble } from '../../../web/avr/isa/disassemble';
import { machineFor } from '../../support/avr/chip';

const bit = (value, n) => (value >> n) & 1;
const not = (value) => value ^ 1;
const POSITIONS = { C: 0, Z: 1, N: 2, V: 3, S: 4, H: 5 };

/** SREG with these flags changed. N and Z follow from the result unless given, and S from N and V. */
function flagsAfter(sreg, R, { H, V, C, Z = Number(R === 0) }) {
  const set = (value, flag, to) => (to === undefined ? value : (value & ~(1 << flag)) | (to << flag));
  const N = bit(R, 7);
  return [C, Z, N, V, N ^ V, H].reduce((value, to, flag) => set(value, flag, to), sreg);
}

function sum(d, r, carry) {
  const R = (d + r + carry) & 255;
  const out = (n) => (bit(d, n) & bit(r, n)) | (bit(r, n) & not(bit(R, n))) | (not(bit(R, n)) & bit(d, n));
  const V = (bit(d, 7) & bit(r, 7) & not(bit(R, 7))) | (not(bit(d, 7)) & not(bit(r, 7)) & bit(R, 7));
  return { R, H: out(3), V, C: out(7) };
}

function difference(d, r, borrow, previousZ = 1) {
  const R = (d - r - borrow) & 255;
  const out = (n) => (not(bit(d, n)) & bit(r, n)) | (bit(r, n) & bit(R, n)) | (bit(R, n) & not(bit(d, n)));
  const V = (bit(d, 7) & not(bit(r, 7)) & not(bit(R, 7))) | (not(bit(d, 7)) & bit(r, 7) & bit(R, 7));
  return { R, H: out(3), V, C: out(7), Z: Number(R === 0) & previousZ };
}

const shiftedRight = (d, top) => {
  const R = (d >> 1) | (top << 7);
  return { R, C: bit(d, 0), V: bit(R, 7) ^ bit(d, 0) };
};

const plainSub = (d, r) => difference(d, r, 0);
const borrowingSub = (d, r, sreg) => difference(d, r, bit(sreg, POSITIONS.C), bit(sreg, POSITIONS.Z));
const and = (d, r) => ({ R: d & r, V: 0 });
const or = (d, r) => ({ R: d | r, V: 0 });

/** With Rd = r16 and Rr = r17. */
const registers = (opcode) => () => opcode | 0x0301;
const immediate = (opcode) => (k) => opcode | ((k & 0xf0) << 4) | (k & 15);
const single = (opcode) => () => opcode | 0x0100;

const BINARY = [
  ['add', registers(0x0c00), (d, r) => sum(d, r, 0)],
  ['adc', registers(0x1c00), (d, r, sreg) => sum(d, r, bit(sreg, POSITIONS.C))],
  ['sub', registers(0x1800), plainSub],
  ['subi', immediate(0x5000), plainSub],
  ['cp', registers(0x1400), plainSub],
  ['cpi', immediate(0x3000), plainSub],
  ['sbc', registers(0x0800), borrowingSub],
  ['sbci', immediate(0x4000), borrowingSub],
  ['cpc', registers(0x0400), borrowingSub],
  ['and', registers(0x2000), and],
  ['andi', immediate(0x7000), and],
  ['or', registers(0x2800), or],
  ['ori', immediate(0x6000), or],
  ['eor', registers(0x2400), (d, r) => ({ R: d ^ r, V: 0 })],
];

const UNARY = [
  ['com', single(0x9400), (d) => ({ R: d ^ 255, V: 0, C: 1 })],
  [
    'neg',
    single(0x9401),
    (d) => ({ R: -d & 255, H: bit(-d, 3) | bit(d, 3), V: Number(d === 0x80), C: Number(d !== 0) }),
  ],
  ['inc', single(0x9403), (d) => ({ R: (d + 1) & 255, V: Number(d === 0x7f) })],
  ['dec', single(0x940a), (d) => ({ R: (d - 1) & 255, V: Number(d === 0x80) })],
  ['asr', single(0x9405), (d) => shiftedRight(d, bit(d, 7))],
  ['lsr', single(0x9406), (d) => shiftedRight(d, 0)],
  ['ror', single(0x9407), (d, _, sreg) => shiftedRight(d, bit(sreg, POSITIONS.C))],
];

/** Each pair of incoming C and Z, with the other flags both clear and set. */
const INCOMING = [0x00, 0x01, 0x02, 0x03, 0xfc, 0xfd, 0xfe, 0xff];
const BYTES = Array.from({ length: 256 }, (_, i) => i);

function firstError([mnemonic, encode, formula], sources, incoming) {
  const machine = machineFor(sources.map(encode));
  const { data } = machine;
  const state = { cycle: 0, pc: 0, data: new Uint8Array(0) };
  expect(disassemble(machine.next)).toMatch(new RegExp(`^${mnemonic} r16`));
  for (const r of sources) {
    for (const d of BYTES) {
      for (const sreg of incoming) {
        state.pc = r;
        machine.restore(state);
        [data[16], data[17], data[SREG]] = [d, r, sreg];
        machine.step();
        const wanted = formula(d, r, sreg);
        const result = mnemonic.startsWith('cp') ? d : wanted.R;
        const flags = flagsAfter(sreg, wanted.R, wanted);
        if (data[16] === result && data[SREG] === flags && machine.cycle === 1) continue;
        return { d, r, sreg, got: [data[16], data[SREG], machine.cycle], wanted: [result, flags, 1] };
      }
    }
  }
  return undefined;
}

test.each(BINARY)('%s gives the manual’s result and flags for every pair of bytes', (...row) => {
  expect(firstError(row, BYTES, INCOMING)).toBeUndefined();
});

test.each(UNARY)('%s gives the manual’s result and flags for every byte and SREG', (...row) => {
  expect(firstError(row, [0], BYTES)).toBeUndefined();
});

describe('the bugs of avr8js are corrected', () => {
  test.each([
    ['add r16, r17', 'takes H from bit 3', 0x0f01, { 16: 0x08, 17: 0x08 }, 0x20, 1],
    ['sbc r16, r17', 'keeps Z for 0 − FF − 1', 0x0b01, { 17: 0xff, [SREG]: 0x03 }, 0x23, 1],
    ['neg r16', 'sets V for 80', 0x9501, { 16: 0x80 }, 0x0d, 1],
    ['sbiw r24, 0x01', 'leaves H set', 0x9701, { 24: 1, [SREG]: 0x20 }, 0x22, 2],
    ['sbiw r24, 0x01', 'leaves H clear', 0x9701, { 24: 2 }, 0x00, 2],
    ['fmulsu r16, r17', 'sets Z for zero', 0x0389, {}, 0x02, 2],
    ['fmulsu r16, r17', 'clears Z otherwise', 0x0389, { 16: 1, 17: 1, [SREG]: 0x02 }, 0x00, 2],
    ['cbi 0x18, 0', 'takes two cycles', 0x98c0, {}, 0x00, 2],
  ])('%s %s', (text, _, opcode, before, sreg, cycles) => {
    const machine = machineFor([opcode], before);
    expect(disassemble(machine.next)).toBe(text);
    machine.step();
    expect([machine.data[SREG], machine.cycle]).toEqual([sreg, cycles]);
  });
});
