import { describe, expect, test } from 'vitest';
import { addressesWritten } from '../../../web/avr/isa/access';
import { EIND, RAMPZ, SPL, SREG } from '../../../web/avr/isa/chip';
import { CHIPS, DEFAULT_CHIP } from '../../../web/avr/isa/chips';
import { decode } from '../../../web/avr/isa/decode';
import { explain } from '../../../web/avr/isa/disassemble';
import { Trap, Machine } from '../../../web/avr/sim/machine';
import { seededBytes } from '../../../web/run/random';
import { machineFor, programOf } from '../../support/avr/chip';

const word = (address, value) => ({ [address]: value & 255, [address + 1]: value >> 8 });

describe('a trap names its instruction, and leaves the state as it was', () => {
  test.each([
    [[0xffff], {}, 'illegal opcode: ".word 0xffff" at 0x0000 (main), cycle 0'],
    [[0x9204], {}, 'illegal opcode, since the ATmega128 has no xch: ".word 0x9204"'],
    [[0x9519], {}, 'illegal opcode, since the ATmega128 has no eicall: ".word 0x9519"'],
    [[0x9598], {}, 'instruction not simulated: "break"'],
    [[0x910c], word(26, 0x1100), 'load outside RAM, at address 0x1100: "ld r16, X"'],
    [[0x930e], word(26, 0x0100), 'store outside RAM, at address 0x00ff: "st -X, r16"'],
    [[0x810a], word(28, 0x10fe), 'load outside RAM, at address 0x1100: "ldd r16, Y+2"'],
    [[0x810a], word(28, 0xffff), 'load outside RAM, at address 0x0001: "ldd r16, Y+2"'],
    [[0x810a], word(28, 0x009c), 'load outside RAM, at address 0x009e: "ldd r16, Y+2"'],
    [[0x810a], {}, 'load through a null pointer: "ldd r16, Y+2"'],
    [[0x9300, 0x2000], {}, 'store outside RAM, at address 0x2000: "sts 0x2000, r16"'],
    [[0x95d8], { [RAMPZ]: 2 }, 'load outside flash: "elpm"'],
    [[0x930f], word(SPL, 0x010f), 'the stack runs into data, which ends at 0x010f: "push r16"'],
    [[0xdfff], word(SPL, 0x0110), 'the stack runs into data, which ends at 0x010f: "rcall main"'],
    [[0xbf0d], word(SPL, 0x01ff), 'the stack runs into data, which ends at 0x010f: "out 0x3d, r16"'],
    [[0x910f], {}, 'the stack pointer passes the end of RAM: "pop r16"'],
    [[0x9508], word(SPL, 0x10fe), 'the stack pointer passes the end of RAM: "ret"'],
  ])('%#', (words, bytes, message) => {
    const machine = machineFor(words, bytes, 16);
    const before = machine.save();
    expect(() => machine.step()).toThrow(Trap);
    expect(() => machine.step()).toThrow(message);
    expect(machine.save()).toEqual(before);
  });
});

test('the first and last bytes of RAM, and the last free byte of stack, can be used', () => {
  const machine = machineFor(
    [0x930c, 0x8308, 0x930f],
    { 16: 7, ...word(26, 0x100), ...word(28, 0x10ff), ...word(SPL, 0x110) },
    16,
  );
  machine.step(3);
  expect([0x100, 0x10ff, 0x110].map((address) => machine.data[address])).toEqual([7, 7, 7]);
  expect(machine.stackLow).toBe(0x110);
});

test('a pointer reaches the registers and I/O, as on the chip', () => {
  const machine = machineFor([0x910c, 0x8308], { 2: 7, ...word(26, 2), ...word(28, 0x9d) });
  machine.step(2);
  expect([machine.data[16], machine.data[0x9d]]).toEqual([7, 7]);
});

test('CALL and RET take four cycles and two bytes of stack, as on a chip with a 16-bit pc', () => {
  const machine = machineFor([0x940e, 3, 0x0000, 0x9508]);
  machine.step();
  expect([machine.cycle, machine.sp]).toEqual([4, 0x10fd]);
  machine.step();
  expect([machine.cycle, machine.sp, machine.pc]).toEqual([8, 0x10ff, 2]);
});

test.each([
  ['atmega328p', [0x95d8], {}, 'illegal opcode, since the ATmega328P has no elpm'],
  ['atmega328p', [0x95c8], word(30, 0x8000), 'load outside flash: "lpm"'],
  ['atmega328p', [0x910c], word(26, 0x900), 'load outside RAM, at address 0x0900'],
  ['atmega1284p', [0x9419], {}, 'illegal opcode, since the ATmega1284P has no eijmp'],
  ['atmega2560', [0x910c], word(26, 0x1ff), 'load outside RAM, at address 0x01ff'],
  ['atmega2560', [0x95d8], { [RAMPZ]: 4 }, 'load outside flash: "elpm"'],
  ['atmega2560', [0x9508], word(SPL, 0x21fd), 'the stack pointer passes the end of RAM: "ret"'],
])('the %s traps at its own limits: %#', (id, words, bytes, message) => {
  expect(() => machineFor(words, bytes, 0, CHIPS[id]).step()).toThrow(message);
});

test.each([
  ['call', [0x940e, 0x10], 5],
  ['rcall', [0xd000], 4],
  ['icall', [0x9509], 4],
  ['eicall', [0x9519], 4],
])('on the ATmega2560, %s pushes three bytes, and takes the cycles of its row', (_, words, cycles) => {
  const machine = machineFor(words, {}, 0, CHIPS.atmega2560);
  const { next } = machine;
  expect(addressesWritten(next, machine.data)).toEqual([0x21ff, 0x21fe, 0x21fd]);
  machine.step();
  expect([machine.cycle, next.form.cycles, machine.sp]).toEqual([cycles, cycles, 0x21fc]);
});

test('on the ATmega2560, a call in the last word of the first 128 KB returns to the first of the second', () => {
  const words = Object.assign(Array(0x10002).fill(0), { 0xffff: 0x9519, 0x10001: 0x9508 });
  const machine = machineFor(words, {}, 0, CHIPS.atmega2560);
  machine.restore({ cycle: 0, pc: 0xffff, data: machine.data.with(EIND, 1).with(30, 1) });
  machine.step(2);
  expect([machine.pc, machine.cycle]).toEqual([0x10000, 9]);
});

test('a jump back past address 0 wraps to the end of flash', () => {
  const machine = machineFor([0xcffd]);
  machine.step();
  expect(machine.pc).toBe(DEFAULT_CHIP.flashWords - 2);
});

test('for every opcode, the table knows the cycles, the flags and the bytes that change', () => {
  const program = programOf(Array.from({ length: DEFAULT_CHIP.flashWords }, (_, opcode) => opcode));
  const random = seededBytes(1);
  const machine = new Machine(program);
  const wrong = [];
  let executed = 0;
  for (let pc = 0; pc < DEFAULT_CHIP.flashWords; pc++) {
    const instruction = decode(program.flash, pc);
    if (!instruction || instruction.form.effect === 'unsupported') continue;
    const { form } = instruction;
    const data = program.initialData();
    data.set(random(32));
    Object.assign(data, { 27: 2, 29: 3, 31: 4, [SREG]: random(1)[0] }, word(SPL, 0x500));
    // LDS and STS take the next word as their address, which here lies outside RAM.
    if (instruction.words === 2 && /load|store/.test(form.effect)) continue;
    machine.restore({ cycle: 0, pc, data });
    const allowed = [...addressesWritten(instruction, data), SPL, SPL + 1, SREG];
    try {
      machine.step();
    } catch (error) {
      if (form.mnemonic !== 'out') throw error; // which may point the stack anywhere
      continue;
    }
    executed++;
    const flags = [...'CZNVSHTI'].filter((_, bit) => ((data[SREG] ^ machine.data[SREG]) >> bit) & 1);
    const isVariable = form.effect === 'branch' || form.effect === 'skip';
    if (isVariable ? machine.cycle < form.cycles : machine.cycle !== form.cycles)
      wrong.push(`${form.mnemonic}: cycles`);
    if (form.effect !== 'output' && flags.some((flag) => !form.flagsWritten.includes(flag)))
      wrong.push(`${form.mnemonic}: flags`);
    for (const at of allowed) data[at] = machine.data[at];
    if (Buffer.compare(data, machine.data) !== 0) wrong.push(`${form.mnemonic}: writes`);
  }
  expect([...new Set(wrong)]).toEqual([]);
  expect(executed).toBeGreaterThan(63_000);
});

test('help fills in the operands, and says what happens to the carry', () => {
  expect(explain(machineFor([0x2701]).next)).toBe(
    'Exclusive or: flip the bits of r16 that are set in r17. 1 cycle. Changes S V N Z; keeps the carry.',
  );
  expect(explain(machineFor([0x0f00]).next)).toMatch(/^Double r16/);
});
