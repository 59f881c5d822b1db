import { describe, expect, test } from 'vitest';
import { FLAG_LOCATIONS } from '../../../web/analysis/leaks/dependencies';
import { Taint } from '../../../web/analysis/leaks/taint';
import { SREG } from '../../../web/avr/isa/chip';
import { FORMS } from '../../../web/avr/isa/instructions';
import { observe } from '../../../web/run/replay';
import { machineFor } from '../../support/avr/chip';
import { op, wordsOf } from '../../support/avr/encode';
import { Dice } from '../../support/avr/random-programs';

const SECRET = 24;
const [X, Z] = [26, 30];
const [IO_SPL, IO_SREG] = [0x3d, 0x3f];

const formOf = (mnemonic, ...operands) =>
  FORMS.find((form) => form.mnemonic === mnemonic && `${form.operands}` === `${operands}`);
const load = (d, pointer) => wordsOf(formOf('ld', 'Rd', pointer), { d });
const store = (pointer, r) => wordsOf(formOf('st', pointer, 'Rr'), { r });
const ldi = (d, K) => op('ldi', { d: d - 16, K });
const nop = op('nop');

/** Runs the instructions with r24 secret, and X and Z in RAM. Gives what was found, by instruction, and the cycles. */
function track(instructions, secret = 1) {
  const words = instructions.flat();
  const machine = machineFor(words, { [SECRET]: secret, [X + 1]: 2, [Z + 1]: 3 });
  const found = new Set();
  const taint = new Taint(machine.program, ({ next }, what) => found.add(`${what} ${next.form.mnemonic}`));
  taint.mark(1, SECRET);
  while (machine.pc < words.length) observe(machine, taint, machine.cycle + 1);
  return { found: [...found], cycles: machine.cycle };
}

const skipOn = (r) => [op('sbrc', { r, b: 0 }), nop];

describe('a planted leak is caught', () => {
  test.each([
    ['through the carry flag', [op('lsr', { d: SECRET }), ldi(16, 0), op('brcs', { k: 0 })], 'path brcs'],
    [
      'through the carry, into a register',
      [op('lsr', { d: SECRET }), op('sbc', { d: 16, r: 16 }), ...skipOn(16)],
      'path sbrc',
    ],
    ['through T', [op('bst', { r: SECRET, b: 0 }), op('bld', { d: 3, b: 0 }), ...skipOn(3)], 'path sbrc'],
    [
      'through the Z of a chain',
      [op('cp', { d: SECRET, r: 1 }), op('clc'), op('cpc', { d: 2, r: 3 }), op('breq', { k: 0 })],
      'path breq',
    ],
    [
      'through a saved SREG',
      [
        op('lsr', { d: SECRET }),
        op('in', { d: 5, A: IO_SREG }),
        op('clc'),
        op('out', { r: 5, A: IO_SREG }),
        op('brcc', { k: 0 }),
      ],
      'path brcc',
    ],
    ['through a skip on a bit', skipOn(SECRET), 'path sbrc'],
    ['through a skip on equality', [op('cpse', { d: 1, r: SECRET }), nop], 'path cpse'],
    [
      'through an I/O register',
      [op('out', { r: SECRET, A: 0x1e }), op('sbic', { A: 0x1e, b: 0 }), nop],
      'path sbic',
    ],
    [
      'through the stack',
      [op('push', { r: SECRET }), ldi(SECRET, 0), op('pop', { d: 7 }), ...skipOn(7)],
      'path sbrc',
    ],
    ['through RAM', [store('X+', SECRET), load(7, '-X'), ...skipOn(7)], 'path sbrc'],
    ['through a product', [op('mul', { d: 2, r: SECRET }), ...skipOn(1)], 'path sbrc'],
    [
      'through the upper byte of a pair',
      [op('adiw', { d: 0, K: 1 }), op('movw', { d: 1, r: 12 }), ...skipOn(3)],
      'path sbrc',
    ],
    [
      'in an indirect jump',
      [ldi(31, 0), ldi(Z, 4), op('add', { d: Z, r: SECRET }), op('ijmp'), nop, nop],
      'path ijmp',
    ],
    [
      'in a return address',
      [
        ldi(16, 5),
        op('add', { d: 16, r: SECRET }),
        op('push', { r: 16 }),
        op('push', { r: 1 }),
        op('ret'),
        nop,
        nop,
      ],
      'path ret',
    ],
    ['in an address', [op('mov', { d: X, r: SECRET }), store('X', 1)], 'address st'],
    ['in an address in flash', [op('mov', { d: Z, r: SECRET }), op('lpm')], 'address lpm'],
    ['in the stack pointer', [op('out', { r: SECRET, A: IO_SPL }), op('push', { r: 1 })], 'address push'],
  ])('%s', (_, instructions, finding) => {
    expect(track(instructions).found).toEqual([finding]);
  });

  test('in a branch whose arms take the same time, which no clock would find', () => {
    const balanced = [op('lsr', { d: SECRET }), op('brcs', { k: 2 }), nop, op('rjmp', { k: 2 }), nop, nop];
    const [taken, notTaken] = [1, 0].map((secret) => track(balanced, secret));
    expect(taken).toEqual({ found: ['path brcs'], cycles: 5 });
    expect(notTaken).toEqual(taken);
  });

  test('in what is looked up at a secret address', () => {
    expect(track([op('mov', { d: X, r: SECRET }), load(7, 'X'), ...skipOn(7)]).found).toEqual([
      'address ld',
      'path sbrc',
    ]);
  });
});

describe('no alarm is raised', () => {
  test.each([
    ['by a mask', [op('neg', { d: SECRET }), op('and', { d: 2, r: SECRET }), store('X+', 2)]],
    [
      'once a register is cleared',
      [op('eor', { d: SECRET, r: SECRET }), op('brne', { k: 0 }), ...skipOn(SECRET)],
    ],
    ['once a register is loaded anew', [load(SECRET, 'X'), ...skipOn(SECRET)]],
    [
      'by a counter beside a secret carry',
      [op('lsr', { d: SECRET }), op('dec', { d: 2 }), op('brne', { k: 0 })],
    ],
    [
      'by the byte beside a secret on the stack',
      [op('push', { r: SECRET }), op('push', { r: 2 }), op('pop', { d: 3 }), ...skipOn(3)],
    ],
  ])('%s', (_, instructions) => {
    expect(track(instructions).found).toEqual([]);
  });
});

describe('a loop that runs until a secret pointer meets its end', () => {
  const loopTo = (...end) =>
    track([
      op('mov', { d: X, r: SECRET }),
      ...end,
      load(0, 'X+'),
      op('cpse', { d: X, r: 16 }),
      op('rjmp', { k: -3 }),
    ]).found;

  test('does not leak if the end is a public distance away', () => {
    expect(loopTo(op('mov', { d: 16, r: X }), op('subi', { d: 0, K: -4 }))).toEqual(['address ld']);
    expect(loopTo(ldi(16, 4), op('add', { d: 16, r: X }))).toEqual(['address ld']);
  });

  test.each([
    ['fixed', [ldi(16, 4)]],
    ['a secret distance away', [op('mov', { d: 16, r: X }), op('add', { d: 16, r: SECRET })]],
    ['a constant less the pointer', [ldi(16, 9), op('sub', { d: 16, r: X })]],
    ['the pointer with a bit set', [op('mov', { d: 16, r: X }), op('ori', { d: 0, K: 4 })]],
  ])('leaks if the end is %s', (_, end) => {
    expect(loopTo(...end)).toEqual(['address ld', 'path cpse']);
  });
});

test('in random arithmetic, whatever changes with the secret is labelled', () => {
  const forms = FORMS.filter(({ effect, flagsWritten }) =>
    effect === 'none'
      ? flagsWritten
      : /^(add|subtract|compare|negate|logic|modify|multiply|constant|move)$/.test(effect),
  );
  const dice = new Dice(8);
  let [changed, clean] = [0, 0];
  for (let round = 0; round < 300; round++) {
    const fields = () => Object.fromEntries([...'drKb'].map((letter) => [letter, dice.byte()]));
    const words = Array.from({ length: 12 }, () => wordsOf(forms[dice.below(forms.length)], fields())).flat();
    const secrets = Array.from({ length: 6 }, () => dice.below(32));
    const registers = Array.from({ length: 32 }, () => dice.byte());
    const [one, other] = [0, 1].map(() => {
      const machine = machineFor(words, registers);
      const taint = new Taint(machine.program, () => {});
      for (const register of secrets) {
        machine.data[register] = dice.byte();
        taint.mark(1, register);
      }
      while (machine.pc < words.length) observe(machine, taint, machine.cycle + 1);
      const flags = FLAG_LOCATIONS.map((location, bit) => [location, (machine.data[SREG] >> bit) & 1]);
      return { taint, values: [...machine.data.subarray(0, 32).entries(), ...flags] };
    });
    const differing = one.values
      .filter(([, value], i) => value !== other.values[i][1])
      .map(([location]) => location);
    expect(
      differing.filter((location) => !one.taint.labelsOf(location)),
      `round ${round}`,
    ).toEqual([]);
    changed += differing.length;
    clean += one.values.filter(([location]) => !one.taint.labelsOf(location)).length;
  }
  expect(Math.min(changed, clean)).toBeGreaterThan(1000);
});
