import { describe, expect, test } from 'vitest';
import { KERNELS } from '../../web/catalog/kernels/kernels';
import { isOnCurve } from '../../web/catalog/model/curve-equation';
import { P256 } from '../../web/catalog/model/curves';
import { describedKernel } from '../../web/catalog/user/description';
import { parseVectors } from '../../web/catalog/user/vectors';
import { SMALL_WORK } from '../../web/lab/starts';
import { specialCases } from '../../web/lab/verdict/inputs/required';
import { addressOf, layOut, pointerRegister } from '../../web/run/call';
import { built, judged, withText } from '../support/lab';
import { assets } from '../support/runs';

const workOf = (text, description) => ({
  ...withText(SMALL_WORK, `f: ${text}`),
  description: { entry: 'f', ...description },
});
const passes = async (text, description) => (await judged(workOf(text, description))).isRight;

const PARTS = { functions: [{ name: 'f', start: 0, end: 1 }], labels: [], objects: [] };
const kernelOf = (description, parts = PARTS) => describedKernel({ id: 'f', title: 'f', description, parts });

/** Loads r18 and r19 from the pointers in two pairs of registers. */
const loads = (a, b) => `movw ZL, r${a} $ ld r18, Z $ movw ZL, r${b} $ ld r19, Z`;
const PRODUCT = `${loads(22, 20)} $ mul r18, r19 $ movw ZL, r24`;
const LITTLE = 'st Z+, r0 $ st Z, r1 $ clr r1';
const BIG = 'st Z+, r1 $ st Z, r0 $ clr r1';
const SUM = `${loads(22, 20)} $ add r18, r19 $ movw ZL, r24 $ st Z, r18`;
const RETURNS_CARRY = 'ldi r24, 0 $ adc r24, r1 $ ret';

/** r23:r22 mod 251, by subtraction, goes to the address in r25:r24. */
const MOD_251 = '1: subi r22, 251 $ sbci r23, 0 $ brcc 1b $ subi r22, -251 $ movw ZL, r24 $ st Z, r22 $ ret';
const REDUCE = `movw ZL, r22 $ ld r22, Z+ $ ld r23, Z $ ${MOD_251}`;
const IN_251 = { modulus: 'fb' };

test('every built-in kernel is called in the same way when it is described by its id', async () => {
  const program = await assets.program(KERNELS[0]);
  const placesOf = (kernel) => {
    const { pointers } = layOut(kernel, program);
    const operands = [...kernel.inputs, ...(kernel.prepared ?? []), ...kernel.outputs];
    return {
      operands: operands.map((one) => [one.name, one.size, one.passing ?? '', addressOf(one, pointers)]),
      registers: pointers.map((_, i) => pointerRegister(kernel, i)),
      returnsStatus: Boolean(kernel.returnsStatus),
    };
  };
  for (const kernel of KERNELS)
    expect(placesOf(kernelOf({ as: kernel.id })), kernel.id).toEqual(placesOf(kernel));
});

describe('a function passes with its own description, and fails with a near one', () => {
  test.each([
    ['big-endian', `${PRODUCT} $ ${BIG} $ ret`, { as: 'mp8/mul' }, { byteOrder: 'big' }, {}],
    [
      'the result last',
      `${loads(24, 22)} $ mul r18, r19 $ movw ZL, r20 $ ${LITTLE} $ ret`,
      { as: 'mp8/mul' },
      { args: 'a, b, out:r' },
      {},
    ],
    [
      'two operands behind a tag',
      `movw ZL, r22 $ ldd r18, Z+1 $ ldd r19, Z+2 $ ld r20, Z $ subi r20, 4 $ eor r18, r20 $ mul r18, r19 $ movw ZL, r24 $ ${LITTLE} $ ret`,
      { as: 'mp8/mul' },
      { args: 'out:r,0x04+a+b' },
      { args: 'out:r,0x02+a+b' },
    ],
    [
      'a length before the pointers',
      `movw XL, r20 $ movw ZL, r18 $ ld r18, X $ ld r19, Z $ subi r24, 7 $ eor r18, r24 $ mul r18, r19 $ movw ZL, r22 $ ${LITTLE} $ ret`,
      { as: 'mp8/mul' },
      { args: 'u8:7,out:r,a,b' },
      { args: 'u8:8,out:r,a,b' },
    ],
    [
      'values in registers, and a returned result',
      'mul r24, r22 $ movw r24, r0 $ clr r1 $ ret',
      { as: 'mp8/mul' },
      { args: 'u8:a,u8:b,return:r' },
      { args: 'u32:a,u8:b,return:r' },
    ],
    [
      'the address of a variable',
      `movw ZL, r18 $ ld r26, Z $ ${PRODUCT} $ eor r0, r26 $ ${LITTLE} $ ret\n.data\nkey: .byte 1, 0\n.size key, 2`,
      { as: 'mp8/mul' },
      { args: 'out:r,a,b,addr:key+1' },
      { args: 'out:r,a,b,addr:key' },
    ],
    [
      'a status',
      `${PRODUCT} $ ${LITTLE} $ ldi r24, -1 $ ret`,
      { as: 'mp8/mul' },
      { success: -1 },
      { success: 0 },
    ],
    [
      'IAR’s convention',
      'movw ZL, r16 $ ld r16, Z $ movw ZL, r18 $ ld r17, Z $ st -Y, r24 $ mov r24, r16 $ mul r24, r17 $ ld r24, Y+ $ movw ZL, r20 $ st Z+, r0 $ st Z, r1 $ ret',
      { as: 'mp8/mul', args: 'a,b,out:r' },
      { convention: 'iar' },
      {},
    ],
    [
      'registers named by hand',
      'ld r2, X $ ld r3, Y $ mul r2, r3 $ st Z+, r0 $ st Z, r1 $ ret',
      { as: 'mp8/mul', registers: { r: 30, a: 26, b: 28 } },
      { convention: 'custom' },
      {},
    ],
    [
      'working memory',
      `movw XL, r18 $ st X, r1 $ ${PRODUCT} $ ${LITTLE} $ ret`,
      { as: 'mp8/mul' },
      { args: 'out:r,a,b,scratch:1' },
      { args: 'out:r,a,b,0x01' },
    ],
    [
      'an input that it destroys',
      `${PRODUCT} $ ${LITTLE} $ movw ZL, r22 $ st Z, r1 $ ret`,
      { as: 'mp8/mul' },
      { args: 'out:r,scratch:a,b' },
      {},
    ],
    [
      'a padded result',
      `${PRODUCT} $ ${LITTLE} $ std Z+1, r1 $ ret`,
      { as: 'mp8/mul' },
      { args: 'out:r/3,a,b' },
      {},
    ],
    ['a returned carry', `${SUM} $ ${RETURNS_CARRY}`, {}, { as: 'mp8/add' }, { as: 'mp8/sub' }],
    [
      'a returned borrow',
      `${SUM.replace('add', 'sub')} $ ${RETURNS_CARRY}`,
      {},
      { as: 'mp8/sub' },
      { as: 'mp8/sub', args: 'out:r,a,b,flag:carry' },
    ],
    ['a carry in the flag', `${SUM} $ ret`, { as: 'mp8/add' }, { args: 'out:r,a,b,flag:carry' }, {}],
    [
      'a sum in place, with no carry',
      `${loads(24, 22)} $ add r18, r19 $ movw ZL, r24 $ st Z, r18 $ ret`,
      { as: 'mp8/add' },
      { args: 'inout:a,b' },
      { args: 'a,inout:b' },
    ],
    [
      'an integer times a constant',
      `movw ZL, r22 $ ld r18, Z $ ldi r19, 38 $ mul r18, r19 $ movw ZL, r24 $ ${LITTLE} $ ret`,
      { as: 'mp8/scale' },
      { constant: '38' },
      { constant: '0x38' },
    ],
    [
      'an element times a constant that is passed',
      `movw ZL, r22 $ ld r18, Z $ mul r18, r20 $ movw r22, r0 $ clr r1 $ ${MOD_251}`,
      { as: 'mod8/scale', constant: '38', ...IN_251 },
      { args: 'out:r,a,u8:c' },
      { args: 'out:r,a,u8:37' },
    ],
    ['a reduction', REDUCE, { as: 'mod8/reduce', ...IN_251 }, { inputsBelow: '2^16' }, { shift: 8 }],
    [
      'a reduction that is wrong above p²',
      REDUCE.replace('1:', 'cpi r23, 0xff $ brne 1f $ dec r23\n1:'),
      { as: 'mod8/reduce', ...IN_251 },
      {},
      { inputsBelow: '2^16' },
    ],
    [
      'a pointer to the modulus',
      `movw ZL, r18 $ ld r26, Z $ ${loads(22, 20)} $ sub r18, r19 $ sbc r19, r19 $ and r19, r26 $ add r18, r19 $ movw ZL, r24 $ st Z, r18 $ ret`,
      { as: 'mod8/sub', ...IN_251 },
      { args: 'out:r,a,b,p' },
      { args: 'out:r,a,b,0xf1' },
    ],
  ])('%s', async (_, text, common, own, near) => {
    expect(await passes(text, { ...common, ...own })).toBe(true);
    expect(await passes(text, { ...common, ...near })).toBe(false);
  });
});

describe('the verdict suggests', () => {
  const suggested = async (text, description = {}) =>
    (await judged(workOf(text, { as: 'mp8/mul', ...description }))).suggestion?.change;
  const RESULT_LAST = `${loads(24, 22)} $ mul r18, r19 $ movw ZL, r20`;

  test.each([
    [`${PRODUCT} $ ${BIG} $ ret`, {}, { byteOrder: 'big' }],
    [`${PRODUCT} $ ${LITTLE} $ ret`, { byteOrder: 'big' }, { byteOrder: 'little' }],
    [`${RESULT_LAST} $ ${LITTLE} $ ret`, {}, { args: 'a,b,out:r' }],
    [
      `${RESULT_LAST} $ ${BIG} $ ldi r24, 1 $ ret`,
      { success: 0 },
      { args: 'a,b,out:r', byteOrder: 'big', success: 1 },
    ],
    [`movw r24, r16 $ movw r22, r18 $ ${PRODUCT} $ ${LITTLE} $ ret`, {}, { convention: 'iar' }],
    [
      `movw ZL, r22 $ ld r22, Z+ $ ld r23, Z $ sbrs r22, 0 $ rjmp 2f $ subi r22, -251 $ sbci r23, -1\n2: lsr r23 $ ror r22 $ ${MOD_251}`,
      { as: 'mod8/reduce', ...IN_251 },
      { shift: 1 },
    ],
  ])('the change that gives right results: %#', async (text, description, change) => {
    expect(await suggested(text, description)).toEqual(change);
  });

  test('nothing for code that no description makes right', async () => {
    expect(await suggested(`${PRODUCT} $ inc r0 $ ${LITTLE} $ ret`)).toBeUndefined();
    expect(await suggested('rjmp f')).toBeUndefined();
  });
});

test.each([
  [{ args: 'out:r,a' }, 'no argument holds the input b'],
  [{ args: 'a,b' }, 'no argument holds the output r; add out:r'],
  [{ args: 'r,a,b' }, 'write out:r for the output'],
  [{ args: 'out:r,a,b,' }, 'argument 4 is empty'],
  [{ args: 'out:r,a,a' }, 'holds the input a a second time'],
  [{ args: 'out:r,a,q' }, '"q" names no input of this operation; there are a, b'],
  [{ args: 'out:r,a,b,int:3' }, 'the kinds of argument are out, inout'],
  [{ args: 'out:r,a,b,u8:256' }, '"u8:256" does not fit in 8 bits'],
  [{ args: 'out:r,u8:a,b' }, '"u8:a" does not fit in 8 bits'],
  [{ args: 'out:r,a,b,addr:nothing' }, 'names no symbol of the program'],
  [{ args: 'out:r,a,b,scratch:99999' }, 'must have from 1 to 16384 bytes'],
  [{ args: 'out:r,a/3,b' }, 'can pad a to between 4 and 16 bytes'],
  [{ args: 'return:r,a,b' }, 'is longer than two bytes'],
  [{ args: 'flag:r,a,b' }, 'is more than one bit'],
  [
    { args: 'out:r,a,b,u8:1,u8:2', convention: 'iar', registers: { a: 28 } },
    'the data stack’s pointer and a are both in r28',
  ],
  [{ args: 'out:r,a,b,u16:1,u8:2', convention: 'iar' }, '"u8:2" would go on the stack'],
  [{ args: 'a,'.repeat(600) }, 'more than 1000 characters'],
  [{ as: 'mp32/add', success: 1 }, 'the return value is carry, so it cannot also mean success'],
  [{ success: 256 }, 'from −128 to 255'],
  [{ as: 'mp32/scale' }, 'the constant must be given'],
  [{ constant: '3' }, 'only the operation scale takes a constant'],
  [{ as: 'gf167/reduce' }, 'gf167 has no operation "reduce"'],
  [{ inputsBelow: 'p' }, 'only arithmetic modulo a number takes ranges'],
  [{ as: 'p256/mul', inputsBelow: '2^255' }, 'must be at least p'],
  [{ as: 'p256/mul', resultBelow: 'twice p' }, 'the bound on the result must be p, a multiple'],
  [{ callerChecks: true }, 'only a protocol can leave its checks to its caller'],
  [{ maxCycles: 3e9 }, 'the limit on one call must be from 1 to 2,000,000,000 cycles'],
])('a bad description is refused with its cause: %j', (description, message) => {
  expect(() => kernelOf({ as: 'mp32/mul', ...description })).toThrow(message);
});

test.each([
  ['p', 251n],
  [' 2 * p ', 502n],
  ['2^8·p', 251n << 8n],
  ['p^2', 251n * 251n],
  ['0x100', 256n],
  ['2^99', 1n << 16n],
])('the bound "%s" is read', (inputsBelow, bound) => {
  expect(kernelOf({ as: 'mod16/mul', ...IN_251, inputsBelow }).inputsBelow).toBe(bound);
});

test('a protocol whose caller checks the keys gets no bad key, but still gets bad signatures', async () => {
  const reference = await assets.reference();
  const casesOf = (callerChecks) => specialCases(kernelOf({ as: 'p256/verify', callerChecks }), reference);
  const hasBadKey = ({ inputs }) => inputs.x >= P256.p || inputs.y >= P256.p || !isOnCurve(P256, inputs);
  expect(casesOf(false).some(hasBadKey)).toBe(true);
  expect(casesOf(true)).toEqual(casesOf(false).filter((one) => !hasBadKey(one)));
  expect(casesOf(true).some(({ inputs }) => inputs.r === 0n && inputs.s === 0n)).toBe(true);
});

test('a slow call counts as endless only past the limit that the description gives', async () => {
  const work = (maxCycles) =>
    workOf(`${PRODUCT} $ ${LITTLE} $ ldi r24, 0 $ ldi r25, 0\n1: sbiw r24, 1 $ brne 1b $ ret`, {
      as: 'mp8/mul',
      maxCycles,
    });
  expect((await built(work(100_000))).run.trap).toMatch('has not returned after 100,000 cycles');
  expect((await built(work(300_000))).run.matches).toBe(true);
});

describe('test vectors', () => {
  const kernel = kernelOf({ as: 'mod16/mul', ...IN_251 });

  test('are read from lines and from blocks', () => {
    const text = '\uFEFF# A comment\r\na=1 b=p - 1\r\nraw a=ffff, b=2 # stored\r\n\r\na = 0x10\r\nb = 20\r\n';
    expect(parseVectors(kernel, text)).toEqual([
      { inputs: { a: 1n, b: 250n }, raw: false },
      { inputs: { a: 0xffffn, b: 2n }, raw: true },
      { inputs: { a: 16n, b: 32n }, raw: false },
    ]);
  });

  test.each([
    ['a=1 b=2\na=3', 'line 2 of the test vectors: the input b is missing'],
    ['a=1 b=2 r=2', '"r" is no input; give a, b'],
    ['1 2', 'write each input as name=VALUE'],
    ['\na=zz b=1', 'line 2 of the test vectors: a '],
    ['a=fb b=1', 'a must be below p'],
    ['a=1 b=1\n'.repeat(10_001), 'more than 10000 vectors'],
  ])('are refused with the line and the cause: %#', (text, message) => {
    expect(() => parseVectors(kernel, text)).toThrow(message);
  });
});

test('a result is never made to overlap a constant', async () => {
  const { results } = await judged(
    workOf(`${PRODUCT} $ ${LITTLE} $ ret`, { as: 'mp8/mul', args: 'out:r,a,b,0x07' }),
  );
  expect(results.overlaps.map(({ input }) => input)).toEqual(['a', 'b']);
});

test('a computed jump by PUSH and RET is not blamed for a pointer that the description lacks', async () => {
  const jump = 'ldi r26, pm_lo8(on) $ push r26 $ ldi r26, pm_hi8(on) $ push r26 $ ret\non:';
  const { violations } = await judged(workOf(`${jump} movw ZL, r18 $ ld r0, Z $ ret`, { as: 'mp8/mul' }));
  expect(violations.map(({ kind }) => kind)).toEqual(['uninitialised']);
});
