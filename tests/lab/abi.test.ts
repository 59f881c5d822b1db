import { describe, expect, test } from 'vitest';
import { CHIP_IDS } from '../../web/avr/isa/chips';
import { disassemble } from '../../web/avr/isa/disassemble';
import { checkAbi } from '../../web/lab/verdict/abi/check';
import { DEFAULT_BUDGET, divideBudget } from '../../web/lab/verdict/budget';
import { built, file, loaded } from '../support/lab';

const CASES = [
  [0xb7n, 0x59n],
  [0x23n, 0xfen],
].map(([a, b]) => ({ kind: 'random', inputs: { a, b }, raw: false }));

/** A product of two bytes, in r26 and r27, with code before it, between its loads and its MUL, and after it. */
const gcc = ({ before = '', between = '', after = '', exit = 'ret' }) =>
  `f: ${before}\nmovw r30, r22 $ ld r26, Z $ movw r30, r20 $ ld r27, Z\n${between}\n` +
  `mul r26, r27 $ movw r30, r24 $ st Z+, r0 $ st Z, r1 $ clr r1\n${after}\n${exit}`;

/** The same for IAR, whose arguments are r, a and b in r16, r18 and r20. */
const iar = ({ between = '', after = '' }) =>
  `f: movw r30, r18 $ ld r22, Z $ movw r30, r20 $ ld r23, Z\n${between}\n` +
  `mul r22, r23 $ movw r30, r16 $ st Z+, r0 $ st Z, r1\n${after}\nret`;

const IAR = { convention: 'iar', registers: [16, 18, 20] };

/** Each violation as `kind: message @ instruction`. */
async function violationsOf(text, { call, chip, isRight = true, cases = CASES } = {}) {
  const work = loaded({ entry: 'f', as: 'mp8/mul' }, file('f.S', text));
  const { run } = await built({ ...work, source: { ...work.source, chip } });
  return checkAbi(
    { ...run, kernel: { ...run.kernel, ...call } },
    cases,
    isRight,
    10_000,
    'wasm',
    divideBudget(DEFAULT_BUDGET).unset,
  ).map(({ kind, message, pc }) => `${kind}: ${message} @ ${disassemble(run.program.at(pc))}`);
}

const expectOne = async (pattern, ...call) =>
  expect(await violationsOf(...call)).toEqual([expect.stringMatching(pattern)]);

const SP_TO_Z = 'in r30, 0x3d $ in r31, 0x3e';
const Z_TO_SP = 'in r0, 0x3f $ cli $ out 0x3e, r31 $ out 0x3f, r0 $ out 0x3d, r30';

describe('an undefined instruction', () => {
  test.each([
    ['movw r26, r22 $ ld r26, X+', 'ld r26, X\\+'],
    ['movw r30, r22 $ adiw r30, 1 $ ld r31, -Z', 'ld r31, -Z'],
    ['movw r26, r24 $ st X+, r27', 'st X\\+, r27'],
    ['clr r30 $ clr r31 $ lpm r30, Z+', 'lpm r30, Z\\+'],
    ['cpse r1, r1 $ ld r28, -Y', 'ld r28, -Y'],
  ])('is named, even on a path that is not taken: %s', (before, instruction) =>
    expectOne(`^undefined: .* @ ${instruction}`, gcc({ before })),
  );

  test('is not one whose pointer stays', async () => {
    expect(
      await violationsOf(gcc({ before: 'movw r30, r22 $ ld r30, Z $ movw r26, r22 $ ld r26, X' })),
    ).toEqual([]);
  });
});

describe('a value that was never set', () => {
  test.each([
    ['steers a branch, with a right result', 'cpi r18, 20 $ brne 1f $ nop $ nop $ 1:', 'r18.* @ cpi r18'],
    ['spoils the result for one value only', 'cpi r18, 77 $ brne 1f $ inc r26 $ 1:', 'r18.* @ cpi r18'],
    ['is a 16-bit length', 'cpi r16, 20 $ cpc r17, r1 $ brne 1f $ inc r26 $ 1:', 'r16.* @ cpi r16'],
    ['was saved and moved first', 'push r18 $ pop r0 $ sbrc r0, 3 $ rjmp .', 'r18.* @ sbrc r0'],
    ['is a mask without a branch', 'subi r18, 9 $ subi r18, 1 $ adc r26, r1', 'r18.* @ subi r18'],
    [
      'is in RAM',
      'lds r0, 0x400 $ ldi r18, 66 $ cp r0, r18 $ brne 1f $ inc r26 $ 1:',
      '0x0400 is read.* @ lds',
    ],
    ['is the flag T', 'brtc 1f $ inc r26 $ 1:', 'a flag.* @ brtc'],
    ['is RAMPZ', 'clr r30 $ clr r31 $ elpm r0, Z $ lpm r18, Z $ sub r0, r18 $ add r26, r0', 'RAMPZ.* @ elpm'],
  ])('is named if it %s', (_, between, pattern) =>
    expectOne(`^uninitialised: .*${pattern}`, gcc({ between })),
  );

  test('is named if it is why the result is wrong', () =>
    expectOne('r18, which was never set.* @ and r26, r18', gcc({ between: 'and r26, r18' }), {
      isRight: false,
    }));

  test('is named if it is the null pointer at which the chip stops', () =>
    expectOne('r18, which was never set', gcc({ between: 'movw r30, r18 $ ld r0, Z' }), { isRight: false }));

  test('may be a byte of the result', () =>
    expectOne(
      'r\\[1\\] is never written',
      gcc({}).replace('st Z, r1', 'cpse r1, r18 $ st Z, r1').replace('f:', 'f: clr r18'),
      {
        cases: [{ kind: 'edge', inputs: { a: 2n, b: 3n }, raw: false }],
      },
    ));

  test.each([
    ['saved and restored', 'push r16 $ clr r16 $ pop r16'],
    ['subtracted from itself', 'clc $ sbc r18, r18 $ add r26, r18'],
    ['copied in RAM', `rcall . $ ${SP_TO_Z} $ lds r0, 0x400 $ std Z+1, r0 $ pop r0 $ pop r0`],
    ['masked away', 'and r18, r1 $ add r26, r18 $ tst r18 $ brne .'],
    [
      'cancelled in a conditional move',
      'mov r0, r18 $ eor r0, r26 $ eor r18, r0 $ mov r26, r18 $ tst r26 $ breq .',
    ],
    ['computed with and dropped', 'add r18, r19 $ mul r18, r26'],
  ])('is harmless if it is %s', async (_, between) => {
    expect(await violationsOf(gcc({ between }))).toEqual([]);
  });

  test('is not static data that a call changes for the next', async () => {
    const after = '.lcomm n, 1 $ lds r0, n $ inc r0 $ sts n, r0 $ sbrc r0, 0 $ rjmp .';
    expect(await violationsOf(gcc({ after }))).toEqual([]);
  });
});

describe('the interrupt flag', () => {
  test.each([
    [{ before: 'cli' }, 'on, and leaves them off @ cli'],
    [{ before: 'cli', after: 'sei' }, 'off, and leaves them on @ sei'],
    [{ exit: 'reti' }, 'off, and leaves them on @ reti'],
    [{ after: 'out 0x3f, r1' }, 'on, and leaves them off @ out'],
  ])('must be left as it was, even with one test case: %j', (parts, text) =>
    expectOne(`^interrupt-flag: .*${text}`, gcc(parts), { cases: CASES.slice(1) }),
  );
});

describe('an interrupt', () => {
  test.each([
    [
      'a byte under the stack pointer',
      `${SP_TO_Z} $ st Z, r26 $ ld r26, Z`,
      'written below the stack pointer.* @ std Z',
    ],
    ['a byte that was popped', `push r26 $ pop r0 $ ${SP_TO_Z} $ ld r26, Z`, 'lain below.* @ ldd r26, Z'],
    [
      'a frame that was released and taken again',
      `push r26 $ ${SP_TO_Z} $ pop r0 $ ${Z_TO_SP} $ pop r26`,
      'lain below.* @ pop r26',
    ],
    [
      'a saved register, after a harmless load',
      `push r2 $ push r2 $ pop r0 $ pop r0 $ ${SP_TO_Z} $ ld r0, -Z $ ldd r2, Z+1`,
      'lain below.* @ ldd r2',
    ],
    [
      'the stack, between SPL and SPH',
      `${SP_TO_Z} $ out 0x3d, r30 $ out 0x3e, r31`,
      'two halves.* @ out 0x3d',
    ],
    [
      'the stack, one instruction after SREG is restored',
      `${SP_TO_Z} $ ${Z_TO_SP.replace('out 0x3d', 'nop $ out 0x3d')}`,
      'two halves.* @ out 0x3e',
    ],
  ])('would destroy %s', (_, between, pattern) => expectOne(`^interrupt: .*${pattern}`, gcc({ between })));

  test.each([
    [
      'avr-gcc’s frame',
      `${SP_TO_Z} $ subi r31, 1 $ ${Z_TO_SP} $ std Z+9, r26 $ ldd r26, Z+9 $ inc r31 $ ${Z_TO_SP}`,
    ],
    ['padding in a new frame', `push r1 $ ${SP_TO_Z} $ pop r0 $ ${Z_TO_SP} $ ldd r0, Z+1 $ pop r0`],
    [
      'a byte under the stack pointer while they are off',
      `in r0, 0x3f $ cli $ ${SP_TO_Z} $ st Z, r26 $ ld r26, Z $ out 0x3f, r0`,
    ],
  ])('does no harm to %s', async (_, between) => {
    expect(await violationsOf(gcc({ between }))).toEqual([]);
  });
});

describe('an input', () => {
  const flip = 'movw r30, r22 $ ld r0, Z $ com r0 $ st Z, r0';

  test('may be written if it is restored', async () => {
    expect(await violationsOf(gcc({ after: `${flip} $ ${flip}` }))).toEqual([]);
    await expectOne('^stray-write: a\\[0\\] is written.* @ std Z', gcc({ after: flip }));
  });

  test('may be replaced by a result that shares its buffer', async () => {
    expect(await violationsOf(gcc({}), { call: { overlap: { output: 0, input: 1 } } })).toEqual([]);
  });
});

test('an I/O register may be written through a pointer, but not by one that moves on', async () => {
  const writing = (pointer) => gcc({ after: `ldi r30, 0x38 $ clr r31 $ st ${pointer}, r1` });
  expect(await violationsOf(writing('Z'))).toEqual([]);
  await expectOne('^stray-write: address 0x0038', writing('Z+'));
});

test('a scratch buffer may be written, up to its end', async () => {
  const call = { scratchBuffers: [{ argument: 3, size: 4 }] };
  const writing = (offset) => gcc({ before: `movw r30, r18 $ std Z+${offset}, r1` });
  expect(await violationsOf(writing(3), { call })).toEqual([]);
  await expectOne('^stray-write', writing(4), { call });
});

test('a routine with a convention of its own may destroy any register', async () => {
  expect(
    await violationsOf(gcc({ after: 'clr r2 $ clr r28 $ inc r1' }), { call: { convention: 'custom' } }),
  ).toEqual([]);
});

describe.each(CHIP_IDS)('on the %s', (chip) => {
  test('a call and a frame are no violation, and a byte left on the stack is', async () => {
    const after = `rcall 1f $ rjmp 2f $ 1: ret $ 2: ${SP_TO_Z} $ rcall . $ ${Z_TO_SP}`;
    expect(await violationsOf(gcc({ after }), { chip })).toEqual([]);
    await expectOne('^stack: it returns with 1 byte still on', gcc({ after: 'push r1' }), {
      chip,
      isRight: false,
    });
  });

  test('the first byte of the return address is not the kernel’s to write', () =>
    expectOne('^stray-write: the return address', gcc({ after: `${SP_TO_Z} $ ldd r0, Z+1 $ std Z+1, r0` }), {
      chip,
    }));
});

test('EIND must be kept and RAMPZ need not be, and code above 128 KB is located', async () => {
  const chip = 'atmega2560';
  const far = (after) => `.space 0x20000\n${gcc({ after })}`;
  expect(await violationsOf(far('ldi r18, 2 $ out 0x3b, r18'), { chip })).toEqual([]);
  await expectOne('^registers: EIND must .* @ out 0x3c', far('ldi r18, 1 $ out 0x3c, r18'), { chip });
});

describe('under IAR’s convention', () => {
  test.each([
    ['r1 and r17 are free', { after: 'clr r2 $ clr r17' }],
    ['registers are saved through Y', { between: 'st -Y, r24 $ clr r24', after: 'ld r24, Y+' }],
    ['a frame is above Y', { between: 'sbiw r28, 4 $ std Y+3, r22 $ ldd r22, Y+3 $ adiw r28, 4' }],
    [
      'Y may move by halves',
      { between: 'st -Y, r22 $ subi r28, 255 $ sbci r29, 0 $ subi r28, 1 $ sbci r29, 255 $ ld r22, Y+' },
    ],
  ])('%s', async (_, parts) => {
    expect(await violationsOf(iar(parts), { call: IAR })).toEqual([]);
  });

  test.each([
    ['r24 is saved', { after: 'clr r24' }, '^registers: r24 must'],
    ['Y is restored', { after: 'st -Y, r0' }, '^registers: r28'],
    ['r1 is not 0', { between: 'add r22, r1' }, 'depends on r1,'],
    [
      'nothing is stored below Y',
      { between: 'movw r30, r28 $ st -Z, r22' },
      '^interrupt: .*below the data stack',
    ],
    [
      'nothing is kept below Y',
      { between: 'st -Y, r22 $ ld r0, Y+ $ ld r22, -Y $ adiw r28, 1' },
      '^interrupt: .*lain below',
    ],
  ])('%s', (_, parts, pattern) => expectOne(pattern, iar(parts), { call: IAR }));
});
