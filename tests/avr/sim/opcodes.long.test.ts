import { expect, test } from 'vitest';
import { dataAddress } from '../../../web/avr/isa/access';
import { RAMPZ, SREG } from '../../../web/avr/isa/chip';
import { CHIPS, DEFAULT_CHIP } from '../../../web/avr/isa/chips';
import { decode } from '../../../web/avr/isa/decode';
import { FORMS } from '../../../web/avr/isa/instructions';
import { programOf } from '../../support/avr/chip';
import { Pair } from '../../support/avr/differential';
import { op, wordsOf } from '../../support/avr/encode';
import { Dice, STATIC_BYTES } from '../../support/avr/random-programs';

const STATES = 4;
const WORDS_EACH = 4;
const OPCODES_EACH = DEFAULT_CHIP.flashWords / WORDS_EACH;

/** The opcode, a second word for it or an instruction for it to skip, and a jump to the next opcode. */
function slotFor(opcode, dice) {
  const instruction = decode(Uint16Array.of(opcode, 0), 0);
  if (instruction?.words === 2)
    return [opcode, dice.oneIn(2) ? dice.below(0x60) : dice.address(3), ...op('rjmp', { k: 1 }), 0];
  if (instruction?.form.effect === 'skip' && dice.oneIn(2)) return [opcode, ...op('lds'), ...op('rjmp')];
  return [opcode, ...op('rjmp', { k: 2 }), 0, 0];
}

const reachesBelowRam = (instruction, data, { ramStart }) =>
  instruction.pointer >= 0 && (dataAddress(instruction, data) & 0xffff) < ramStart;

function expectAgreement(opcodes, dice) {
  const { chip } = dice;
  const program = programOf(
    opcodes.flatMap((opcode) => slotFor(opcode, dice)),
    STATIC_BYTES,
    chip,
  );
  const pair = new Pair(program);
  const data = dice.bytes(chip.ramEnd);
  const leftToAvr8js = new Set();
  for (let pc = 0; pc < WORDS_EACH * opcodes.length; pc += WORDS_EACH) {
    for (let i = 0; i < STATES; i++) {
      const before = pair.engine.report.translatedCycles;
      pair.start({ cycle: 0, pc, data: dice.stir(data, 4) }).runBlock();
      const instruction = program.at(pc);
      if (pair.trap || pair.engine.report.translatedCycles > before) continue;
      if (!reachesBelowRam(instruction, data, chip)) leftToAvr8js.add(instruction.form.mnemonic);
    }
  }
  // Agreement would mean nothing if avr8js had done the work on both sides.
  expect([...leftToAvr8js]).toEqual([]);
}

test.each([0, 1, 2, 3])('every opcode agrees with avr8js on random states: quarter %i', (quarter) => {
  const opcodes = Array.from({ length: OPCODES_EACH }, (_, i) => quarter * OPCODES_EACH + i);
  expectAgreement(opcodes, new Dice(quarter));
});

test.each(Object.values(CHIPS).slice(1))(
  'each opcode that reaches memory or jumps agrees on the $title',
  (chip) => {
    const dice = new Dice(0, chip);
    // These have all loads and stores but LDD and STD, and all calls, jumps and returns but the relative ones.
    const opcodes = Array.from({ length: 0x600 }, (_, i) => 0x9000 + i);
    const others = Array.from(
      { length: 0x200 },
      () => dice.pick([0x8000, 0xa000, 0xb000, 0xc000, 0xd000]) + dice.below(0x1000),
    );
    expectAgreement([...opcodes, ...others], dice);
  },
);

const computing = FORMS.filter(({ flagsWritten, operands }) => flagsWritten && /^[RW]d$/.test(operands[0]));
const MAX_CYCLES = 3_000_000;

test.each(computing)('$mnemonic agrees with avr8js for every operand, with C and Z set and clear', (form) => {
  const isWide = form.operands[0] === 'Wd';
  const takesConstant = form.operands[1] === 'K';
  // r3:r2 counts through the operands, and r4 holds the flags to start from. r7:r6 is a running checksum.
  const [d, r] = isWide ? [24, 0] : [16, 17];
  const results = form.effect === 'multiply' ? [0, 1] : isWide ? [24, 25] : [d];
  const trial = (K) => [
    ...op('movw', { d: d / 2, r: 1 }),
    ...op('out', { A: SREG - 32, r: 4 }),
    ...wordsOf(form, { d: isWide ? 0 : d, r, K }),
    ...op('in', { d: 5, A: SREG - 32 }),
    ...[5, ...results].flatMap((r) => [...op('add', { d: 6, r }), ...op('adc', { d: 7, r: 6 })]),
  ];
  const constants = isWide ? [1, 63] : takesConstant ? Array.from({ length: 256 }, (_, K) => K) : [0];
  const counters = isWide || form.operands[1] === 'Rr' ? [2, 3] : [2];
  const words = constants.flatMap(trial);
  for (const d of counters) words.push(...op('inc', { d }), ...op('breq', { k: 2 }), ...op('jmp'));
  words.push(...op('rjmp'));

  const program = programOf(words);
  const pair = new Pair(program, { halt: words.length });
  const readsFlags = /^(adc|sbc|sbci|cpc|ror)$/.test(form.mnemonic);
  for (const flags of readsFlags ? [0x00, 0x01, 0xfe, 0xff] : [0xaa]) {
    pair.start({ cycle: 0, pc: 0, data: program.initialData().with(4, flags) }).runTo(MAX_CYCLES);
    expect([pair.trap, pair.engine.hasHalted]).toEqual([undefined, true]);
  }
  expect(pair.engine.report.translatedCycles).toBeGreaterThanOrEqual(pair.stepped.cycle);
});

test.each([
  ['ELPM steps from the first 64 KB into the second', [0x9107], { 30: 0xff, 31: 0xff }],
  ['ELPM steps from the end of flash to its start', [0x9107], { 30: 0xff, 31: 0xff, [RAMPZ]: 1 }],
  ['LPM steps from FFFF to 0', [0x9105], { 30: 0xff, 31: 0xff }],
  ['a skip passes over an illegal opcode', [...op('cpse'), 0xffff], {}],
  ['a jump goes back past address 0', op('rjmp', { k: -3 }), {}],
])('%s', (_, words, bytes) => {
  const program = programOf(words);
  const pair = new Pair(program).start({
    cycle: 0,
    pc: 0,
    data: Object.assign(program.initialData(), bytes),
  });
  pair.runBlock();
  expect(pair.engine.report.translatedCycles).toBe(pair.stepped.cycle);
});

test.each(Object.values(CHIPS))('an instruction in the last words of the $title’s flash agrees', (chip) => {
  for (const mnemonic of ['nop', 'cpse', 'rcall', 'lds', 'call']) {
    for (const pc of [chip.flashWords - 2, chip.flashWords - 1]) {
      const program = programOf(op('lds', { k: 0x200 }), 0, chip);
      program.flash.set(op(mnemonic).slice(0, chip.flashWords - pc), pc);
      const pair = new Pair(program).start({ cycle: 0, pc, data: program.initialData() });
      expect(() => pair.runBlock(), mnemonic).not.toThrow();
    }
  }
});
