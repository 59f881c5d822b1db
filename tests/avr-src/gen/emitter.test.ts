import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { chain } from '../../../avr-src/gen/integer/chains';
import { checkCarries } from '../../../avr-src/gen/emit/bounds';
import { Emitter } from '../../../avr-src/gen/emit/emitter';
import { generate } from '../../../avr-src/gen/emit/routine';
import { P256_SHARED } from '../../../avr-src/gen/field/p256/routines';

const storeResult = (asm, bytes) => bytes.forEach((byte, offset) => asm.store(offset, byte));
const storeSum = (asm, size) =>
  storeResult(asm, asm.wrap(chain(asm, '+', asm.input('A', size), asm.input('B', size))));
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

describe('a dropped carry', () => {
  /** Two bytes of a·b plus single bytes. FF·FF + FF + FF is just FFFF. */
  const productPlus = (count) => (asm) => {
    const [a, b, ...bytes] = asm.input('A', 2 + count);
    storeResult(
      asm,
      bytes.reduce((sum, byte) => chain(asm, '+', sum, [byte]), asm.mul(a, b)),
    );
  };

  /** The lowest bytes of a sum of products. */
  const sumOfProducts = (count, width) => (asm) => {
    let sum = Array.from({ length: width }, () => asm.clear());
    const [a, b] = [asm.input('A', count), asm.input('B', count)];
    a.forEach((byte, i) => (sum = chain(asm, '+', sum, asm.mul(byte, b[i]))));
    storeResult(asm, sum);
  };

  test('is allowed just as far as it must be 0', () => {
    expect(mnemonics(textOf(productPlus(2))).filter((mnemonic) => mnemonic === 'adc')).toHaveLength(2);
    expect(() => textOf(productPlus(3))).toThrow(/^adc.* drops a carry that is not proved to be 0/);
  });

  test('out of a column of products is refused, unless a third byte catches it', () => {
    expect(textOf(sumOfProducts(8, 3))).toContain('mul');
    expect(() => textOf(sumOfProducts(2, 2))).toThrow('drops a carry');
  });

  test.each(['+', '-'])('out of a %s b is refused, and its phase is named', (sign) => {
    const body = (asm) =>
      asm.phase('sum', 'A ± B', () =>
        storeResult(asm, chain(asm, sign, asm.input('A', 2), asm.input('B', 2))),
      );
    expect(() => textOf(body)).toThrow('in phase sum drops a carry');
  });

  test.each([80, 81, 200])(
    'out of a chain of %i bytes is refused, unless one more byte catches it',
    (size) => {
      const check = (extra) => {
        const asm = new Emitter();
        const a = asm.input('A', size);
        chain(asm, '+', [...a, ...Array.from({ length: extra }, () => asm.clear())], asm.input('B', size));
        checkCarries(asm);
      };
      expect(() => check(0)).toThrow('drops a carry');
      expect(() => check(1)).not.toThrow();
    },
  );

  test('follows from a declared bound', () => {
    const twice = (most) => (asm) => {
      const a = asm.atMost(asm.mul(...asm.input('A', 2)), most);
      storeResult(asm, chain(asm, '+', a, a));
    };
    expect(textOf(twice(0x7fffn))).toContain('mul');
    expect(() => textOf(twice(0x8000n))).toThrow('drops a carry');
  });
});
