/** Each instruction's equations, against the simulator, on every value of its operands and of the flags that it reads. */
import { expect, test } from 'vitest';
import { Valuation } from '../../../web/analysis/proof/search/valuation';
import { Alu } from '../../../web/analysis/proof/trusted/alu';
import { bounded } from '../../../web/analysis/proof/trusted/bytes';
import { Context } from '../../../web/analysis/proof/trusted/checker';
import { Execution } from '../../../web/analysis/proof/trusted/execution';
import { variablesOf } from '../../../web/analysis/proof/trusted/polynomial';
import { InitialMemory, State } from '../../../web/analysis/proof/trusted/state';
import { System } from '../../../web/analysis/proof/trusted/system';
import { lift } from '../../../web/analysis/proof/trusted/table';
import { Program } from '../../../web/avr/formats/program';
import { FLAGS, SREG } from '../../../web/avr/isa/chip';
import { FORMS, formNamed } from '../../../web/avr/isa/instructions';
import { Machine } from '../../../web/avr/sim/machine';
import { range } from '../../../web/lib/collections';
import { assembled } from '../../support/lab';

const flagNumber = (letter) => FLAGS.findIndex(([name]) => name === letter);

/** The polynomial's value on each sample. */
function valuesOf(valuation, polynomial) {
  const sums = new Int32Array(valuation.count);
  for (const [{ factors }, coefficient] of polynomial) {
    const [weight, columns] = [Number(coefficient), factors.map((factor) => valuation.of(factor))];
    for (let n = 0; n < sums.length; n++) {
      let term = weight;
      for (let i = 0; i < columns.length; i++) term *= columns[i][n];
      sums[n] += term;
    }
  }
  return sums;
}

/** Executes the lines on symbols, with the arms of each branch merged at the end. */
function executeSymbolically(program, end) {
  const system = new System();
  const alu = new Alu(system);
  const state = new State(alu, new InitialMemory(program, alu), program.chip.ramStart, 0);
  const before = state.copy();
  const guide = { onInstruction() {}, onSum: () => () => {}, joinOf: () => ({ pc: end }) };
  new Execution(program, program.dataEnd, guide, state, new Context(system)).runTo({ pc: end });
  return { system, before, state };
}

/**
 * Compares the registers and the flags after some lines with their equations, for every value of the inputs.
 * @param registers the inputs. They are compared, and so are r0 and r1.
 * @param flags the letters of the flags that are inputs too. The others start clear.
 */
function faultsOf(lines, registers, flags = '') {
  const { parts, problems } = assembled(`.global f\nf:\n${lines.join('\n')}\n`);
  expect(problems).toBeUndefined();
  const [program, end] = [new Program(parts), parts.flashBytes / 2];
  const { system, before, state } = executeSymbolically(program, end);
  const watched = [...registers, 0, 1];
  const results = watched.map((register) => bounded(state.read(register)));
  const flagsAfter = range(8).map((bit) => lift(state.flags[bit]()));

  // Sample n has the registers in its low bytes, and the flags in the bits above those.
  const count = 2 ** (8 * registers.length + flags.length);
  const byteOf = (n, register) =>
    registers.includes(register) ? (n >> (8 * registers.indexOf(register))) & 255 : 0;
  const places = range(8).map((bit) => [...flags].map(flagNumber).indexOf(bit));
  const flagOf = (n, bit) => (places[bit] < 0 ? 0 : (n >> (8 * registers.length + places[bit])) & 1);
  const valuation = new Valuation(system, count);
  const give = (value, at) =>
    valuation.set(
      variablesOf(value)[0],
      new Int16Array(count).map((_, n) => at(n)),
    );
  for (const register of watched) give(before.read(register).value, (n) => byteOf(n, register));
  for (const bit of range(8)) give(before.flags[bit](), (n) => flagOf(n, bit));

  const faults = new Set();
  for (const variable of system.variables) {
    const [lo, hi] = [Number(variable.lo), Number(variable.hi)];
    if (valuation.of(variable).some((value) => value < lo || value > hi))
      faults.add('a variable is out of its range');
  }
  for (const { polynomial } of system.equations)
    if (valuesOf(valuation, polynomial).some(Boolean)) faults.add('an equation is false');

  const machine = new Machine(program);
  const { data } = machine;
  const [numbers, bits] = [results.map(({ value }) => lift(value)), flagsAfter].map((polynomials) =>
    polynomials.map((polynomial) => valuesOf(valuation, polynomial)),
  );
  const start = { cycle: 0, pc: 0, data: [] };
  for (let n = 0; n < count; n++) {
    machine.restore(start);
    for (const register of watched) data[register] = byteOf(n, register);
    data[SREG] = 0;
    for (let bit = 0; bit < 8; bit++) data[SREG] |= flagOf(n, bit) << bit;
    while (machine.pc !== end) machine.step();
    for (let i = 0; i < watched.length; i++) {
      const number = numbers[i][n];
      if ((number & 255) !== data[watched[i]]) faults.add(`r${watched[i]} is wrong`);
      if (number < results[i].lo || number > results[i].hi) faults.add(`r${watched[i]} is out of its range`);
    }
    for (let bit = 0; bit < 8; bit++)
      if (bits[bit][n] !== ((data[SREG] >> bit) & 1)) faults.add(`${FLAGS[bit][0]} is wrong`);
  }
  return [...faults];
}

const mnemonicsWith = (operands) =>
  FORMS.filter(
    (form) => form.operands.join() === operands && !['load', 'store', 'pop', 'push'].includes(form.effect),
  ).map(({ mnemonic }) => mnemonic);

/** A skip or a branch passes over a `com`, which shows whether it did. */
function lineOf(mnemonic, operands) {
  const { effect, flagsRead } = formNamed(mnemonic);
  const passed = effect === 'skip' || effect === 'branch' ? ['com r16', '1:'] : [];
  return [[`${mnemonic} ${operands}`, ...passed], flagsRead];
}

function expectRight(before, mnemonic, operands, registers) {
  const [lines, flags] = lineOf(mnemonic, operands);
  expect(faultsOf([...before, ...lines], registers, flags), [...before, ...lines].join('; ')).toEqual([]);
}

test.each(mnemonicsWith('Rd,Rr'))('%s, on two registers and on one twice', (mnemonic) => {
  expectRight([], mnemonic, 'r16, r17', [16, 17]);
  expectRight([], mnemonic, 'r16, r16', [16]);
});

test.each(mnemonicsWith('Rd,K'))('%s, with every constant', (mnemonic) => {
  for (const k of range(256)) expectRight([], mnemonic, `r16, ${k}`, [16]);
});

test.each(mnemonicsWith('Wd,K'))('%s, with every constant', { timeout: 60_000 }, (mnemonic) => {
  for (const k of range(64)) expectRight([], mnemonic, `r24, ${k}`, [24, 25]);
});

test.each(mnemonicsWith('Rd'))('%s', (mnemonic) => expectRight([], mnemonic, 'r16', [16]));

test.each([...mnemonicsWith('Rd,b'), ...mnemonicsWith('Rr,b')])('%s, on every bit', (mnemonic) => {
  for (const bit of range(8)) expectRight([], mnemonic, `r16, ${bit}`, [16]);
});

test.each(
  FORMS.filter(({ flag }) => flag).map(({ mnemonic, effect }) => [mnemonic, effect === 'branch' ? '1f' : '']),
)('%s', (mnemonic, target) => expectRight([], mnemonic, target, [16]));

test('SREG is saved and restored flag by flag', () => {
  expect(faultsOf(['in r0, 0x3f', 'out 0x3f, r16'], [16], 'CZNVSHTI')).toEqual([]);
});

/** Lines that turn a register into each form that a symbolic byte can have. They use r0 and r1. */
const FORMS_OF_A_BYTE = {
  constant: (r) => [`ldi ${r}, 0x9d`],
  mask: (r) => [`cpi ${r}, 100`, `sbc ${r}, ${r}`],
  'small signed number': (r) => [
    `mov r0, ${r}`,
    `clr ${r}`,
    'lsr r0',
    `adc ${r}, r1`,
    'lsr r0',
    `sbci ${r}, 1`,
    'lsr r0',
    `adc ${r}, r1`,
  ],
  'moved bits': (r) => [`swap ${r}`],
  choice: (r) => [`cpi ${r}, 100`, 'sbc r0, r0', `and ${r}, r0`],
};

test.each(Object.keys(FORMS_OF_A_BYTE))(
  'each instruction, on the form "%s" and on every other form',
  { timeout: 60_000 },
  (name) => {
    const first = ['clr r1', 'andi r16, 0xc7', ...FORMS_OF_A_BYTE[name]('r16')];
    for (const mnemonic of mnemonicsWith('Rd')) expectRight(first, mnemonic, 'r16', [16]);
    for (const second of Object.values(FORMS_OF_A_BYTE)) {
      const both = ['clr r1', 'mov r17, r16', 'swap r17', ...FORMS_OF_A_BYTE[name]('r16'), ...second('r17')];
      for (const mnemonic of mnemonicsWith('Rd,Rr')) expectRight(both, mnemonic, 'r16, r17', [16]);
    }
  },
);
