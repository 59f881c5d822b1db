import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chain } from '../../../avr-src/gen/integer/chains';
import { generate } from '../../../avr-src/gen/emit/routine';
import { P256_SHARED } from '../../../avr-src/gen/field/p256/routines';

const storeResult = (asm, bytes) => bytes.forEach((byte, offset) => asm.store(offset, byte));
const storeSum = (asm, size) => storeResult(asm, chain(asm, '+', asm.input('A', size), asm.input('B', size)));
const textOf = (body) => generate({ symbol: 'f', contract: [], body });
const mnemonics = (text) => [...text.matchAll(/^ {4}([a-z]+)/gm)].map(([, mnemonic]) => mnemonic);

test('a generator gives the listing that is shipped, every time', () => {
  const [routine] = P256_SHARED;
  const shipped = readFileSync(`public/firmware/generated/${routine.symbol}.S`, 'utf8');
  expect([generate(routine), generate(routine)]).toEqual([shipped, shipped]);
});

test('a sum that fits in the registers is not spilled', () => {
  const text = textOf((asm) => storeSum(asm, 4));
  expect(mnemonics(text).filter((mnemonic) => /^(ld|st)/.test(mnemonic))).toEqual([
    ...Array(8).fill('ldd'),
    ...Array(4).fill('std'),
  ]);
});

test('a sum that does not fit goes through scratch memory', () => {
  const text = textOf((asm) => storeSum(asm, 40));
  expect(text).toMatch(/\.comm scratch\.spill, \d+/);
});

test('a routine that may not spill is refused if it does not fit', () => {
  const body = (asm) => {
    asm.maySpill = false;
    storeSum(asm, 40);
  };
  expect(() => textOf(body)).toThrow('needs more registers than the chip has');
});

test('a carry chain across a move of X is refused', () => {
  const body = (asm) => {
    const pointer = asm.pointer('A');
    asm.walk(pointer);
    const sum = asm.op('add', asm.load(pointer, 0), asm.load(pointer, 1));
    asm.op('adc', sum, asm.load(pointer, 5));
  };
  expect(() => textOf(body)).toThrow(/adc .* reads a carry/);
});

test('a carry chain across a MUL is refused', () => {
  const body = (asm) => {
    const [a, b] = asm.input('A', 2);
    const sum = asm.op('add', a, b);
    asm.op('adc', sum, asm.mul(sum, b)[0]);
  };
  expect(() => textOf(body)).toThrow(/adc .* reads a carry/);
});

test('reading an input after writing the result, which may alias it, is refused', () => {
  const body = (asm) => storeResult(asm, asm.input('A', 2).reverse());
  expect(() => textOf(body)).toThrow('A[0] is read after the result');
});
