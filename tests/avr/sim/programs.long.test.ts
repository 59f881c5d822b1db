import { describe, expect, test } from 'vitest';
import { range } from '../../../web/lib/collections';
import { CHIPS, DEFAULT_CHIP } from '../../../web/avr/isa/chips';
import { programOf } from '../../support/avr/chip';
import { Pair } from '../../support/avr/differential';
import { op } from '../../support/avr/encode';
import { randomProgram } from '../../support/avr/random-programs';
import { DEPTH } from '../../support/depth';

const PROGRAMS = 240 * DEPTH;

/** Runs each program on both engines. Returns how the runs ended, and what share of cycles was translated. */
function runAll(cycles, advance, chip = DEFAULT_CHIP, programs = PROGRAMS) {
  const endings = new Set();
  let [translated, total] = [0, 0];
  for (let seed = 0; seed < programs; seed++) {
    const { program, state, dice } = randomProgram(seed, chip);
    const pair = new Pair(program).start(state);
    try {
      while (!pair.isOver && pair.stepped.cycle < cycles) advance(pair, dice);
    } catch (error) {
      throw new Error(`program ${seed}: ${error.message}`, { cause: error });
    }
    endings.add(pair.trap?.replace(/[,:].*/, '') ?? 'still running');
    translated += pair.engine.report.translatedCycles;
    total += pair.stepped.cycle;
  }
  return { endings: [...endings], share: translated / total };
}

const ENDINGS = [
  'still running',
  'illegal opcode',
  'instruction not simulated',
  'load outside RAM',
  'store outside RAM',
  'the stack runs into data',
  'the stack pointer passes the end of RAM',
];

describe('seeded random programs agree with avr8js', { timeout: 500 * PROGRAMS }, () => {
  test('after every block', () => {
    const { endings, share } = runAll(3000, (pair) => pair.runBlock());
    expect(endings).toEqual(expect.arrayContaining(ENDINGS.slice(0, 5)));
    expect(share).toBeGreaterThan(0.95);
  });

  test('when paused at random cycles, and in their traps', () => {
    const { endings, share } = runAll(60_000, (pair, dice) =>
      pair.runTo(pair.stepped.cycle + 1 + dice.below(dice.pick([10, 1000, 4000, 40_000]))),
    );
    expect(endings).toEqual(expect.arrayContaining(ENDINGS));
    expect(share).toBeGreaterThan(0.7);
  });

  test.each(Object.values(CHIPS).slice(1))('on the $title, by blocks and by longer stretches', (chip) => {
    const advance = (pair, dice) =>
      pair.stepped.cycle < 1500 ? pair.runBlock() : pair.runTo(pair.stepped.cycle + 1 + dice.below(10_000));
    const { endings, share } = runAll(20_000, advance, chip, PROGRAMS / 4);
    expect(endings).toEqual(
      expect.arrayContaining(['still running', expect.stringContaining('outside RAM')]),
    );
    expect(share).toBeGreaterThan(0.7);
  });

  test('when stopped at random breakpoints', () => {
    let hits = 0;
    const { share } = runAll(20_000, (pair, dice) => {
      const breakpoints = [dice.below(pair.stepped.program.parts.flashBytes / 2)];
      pair.runTo(pair.stepped.cycle + 5000, breakpoints);
      if (pair.stepped.pc === breakpoints[0]) hits++;
    });
    expect(hits).toBeGreaterThan(PROGRAMS);
    expect(share).toBeGreaterThan(0.5);
  });
});

const counting = (middle) => [...op('inc', { d: 16 }), ...middle, ...op('dec', { d: 18 }), ...op('jmp')];
const started = (program, options) =>
  new Pair(program, options).start({ cycle: 0, pc: 0, data: program.initialData() });

test('a failure names the first instruction that differs, however late it is noticed', () => {
  const [program, translated] = ['add', 'adc'].map((name) =>
    programOf(counting([...op('cp', { d: 19, r: 16 }), ...op(name, { d: 17, r: 16 })])),
  );
  expect(() => started(program, { translated }).runTo(5000)).toThrow(
    'after "add r17, r16" at 0x0004, in the block from cycle 0: r17 is 02, not 01',
  );
});

test('the engine knows which bytes of RAM were written, even with the value that they had', () => {
  const words = [
    ...op('ldi', { d: 27, K: 3 }),
    ...op('st', { r: 1 }),
    ...op('sts', { k: 0x200 }),
    ...op('push'),
    ...op('rcall'),
    ...op('rjmp', { k: -1 }),
  ];
  const program = programOf(words);
  const written = range(program.chip.ramEnd).filter(
    (address) => address >= program.chip.ramStart && started(program).engine.mayWrite(50, [address]),
  );
  expect(written).toEqual([0x200, 0x300, 0x10fd, 0x10fe, 0x10ff]);
});

test('a pointer to I/O is left to avr8js, and the engine takes over again', () => {
  const program = programOf([
    ...op('ldi', { d: 26, K: 0x38 }),
    ...op('st', { r: 26 }),
    ...op('rjmp', { k: -1 }),
  ]);
  const pair = started(program);
  pair.runTo(100_000);
  expect(pair.engine.machine.data[0x38]).toBe(0x38);
  expect(pair.engine.report.translatedCycles).toBeGreaterThan(80_000);
});
