import { expect, test } from 'vitest';
import { attemptProof } from '../../../web/analysis/proof/attempt';
import { PROOF_LIMITS } from '../../../web/analysis/proof/limits';
import { disassemble } from '../../../web/avr/isa/disassemble';
import { count } from '../../../web/lib/format';
import { findTokens, read } from '../../docs/references';
import { built, file, loaded } from '../../support/lab';

/** A function with the low bytes of a and b in r18 and r20, the next in r19 and r21, and Z at the result. */
const sourceOf = (body) => `.global f
f: movw r30, r22 $ ld r18, Z $ ldd r19, Z+1 $ movw r30, r20 $ ld r20, Z $ ldd r21, Z+1 $ movw r30, r24 $ clr r26
${body}
`;

const STORE_FOUR = 'st Z+, r22 $ st Z+, r23 $ st Z+, r24 $ st Z, r25 $ clr r1 $ ret';

async function attempted(body, description = { as: 'mp16/mul' }, seconds = Infinity) {
  const { run } = await built(loaded({ entry: 'f', ...description }, file('f.S', sourceOf(body))));
  const findings = attemptProof(run.kernel, run.program, { seconds });
  const textAt = (pc) => disassemble(run.program.at(pc), run.program).replace(/\s+/g, ' ');
  const marks = findings.carries.map(({ pc, status }) => `${textAt(pc)}: ${status}`);
  return { ...findings, marks, textAt };
}

const EXAMPLE = findTokens(read('docs/proof.md'), 'code').find(({ lang }) => lang === 'asm').text;

test('the example of the docs is proved, with the bounds that they give', async () => {
  const { isProved, claim, carries } = await attempted(`${EXAMPLE}\n${STORE_FOUR}`);
  expect([isProved, claim]).toEqual([true, 'For all a and b below 2^16, r = a·b.']);
  expect(carries).toMatchObject([
    { status: 'zero', reason: expect.stringContaining('the sum is at most 255') },
    { status: 'zero', reason: expect.stringContaining('bound it by 1 − 2^−15') },
  ]);
});

test('with an ADD for an ADC, the lost carry is the one that is open', async () => {
  const { isProved, marks, suspects } = await attempted(
    `${EXAMPLE.replace('adc  r24', 'add  r24')}\n${STORE_FOUR}`,
  );
  expect(isProved).toBe(false);
  expect(marks.filter((mark) => mark.endsWith('open'))).toEqual(['add r23, r0: open']);
  expect(suspects.length).toBeGreaterThan(0);
});

/** Karatsuba on two bytes, up to the last step. T is set if M, in r1:r0, is to be added. L + H is in r27:r19:r18. */
const KARATSUBA = `mul r18, r20 $ movw r22, r0 $ mul r19, r21 $ movw r24, r0
  sub r18, r19 $ sbc r19, r19 $ eor r18, r19 $ sub r18, r19
  sub r20, r21 $ sbc r21, r21 $ eor r20, r21 $ sub r20, r21
  eor r19, r21 $ bst r19, 0 $ mul r18, r20
  clr r27 $ movw r18, r22 $ add r18, r24 $ adc r19, r25 $ adc r27, r26`;

const ADD_MIDDLE = `add r23, r18 $ adc r24, r19 $ adc r25, r27 $ ${STORE_FOUR}`;

test.each([
  [
    'a branch',
    'brts 1f $ sub r18, r0 $ sbc r19, r1 $ sbc r27, r26 $ rjmp 2f $ 1: add r18, r0 $ adc r19, r1 $ adc r27, r26 $ 2:',
  ],
  [
    'a mask',
    'clr r20 $ bld r20, 0 $ dec r20 $ eor r0, r20 $ eor r1, r20 $ asr r20 $ adc r18, r0 $ adc r19, r1 $ adc r27, r20',
  ],
])(
  'Karatsuba is proved on one path where %s applies the sign, and the negations cancel',
  async (_, applySign) => {
    const { isProved, size, marks } = await attempted(`${KARATSUBA}\n${applySign}\n${ADD_MIDDLE}`);
    expect([isProved, size.paths]).toEqual([true, 1]);
    expect(marks).toEqual(expect.arrayContaining(['sub r18, r19: cancelled', 'sub r20, r21: cancelled']));
  },
);

test('a sign extension by ASR is proved, though it is right only because two carries exclude each other', async () => {
  // a + b + 1 carries at most once, so the two carries less 1 make a mask.
  const body = `add r18, r20 $ adc r26, r1 $ ldi r19, 1 $ add r18, r19 $ adc r26, r1 $ dec r26 $ asr r26 $ inc r26
    subi r18, 1 $ sbci r26, 0 $ st Z, r18 $ mov r24, r26 $ ret`;
  expect((await attempted(body, { as: 'mp8/add' })).isProved).toBe(true);
});

const SUBTRACT = 'sub r18, r20 $ sbc r19, r19 $ andi r19, 251 $ add r18, r19 $ st Z, r18 $ ret';

test('a kernel that states no range is proved for the widest one that its results stay in', async () => {
  const { isProved, claim } = await attempted(SUBTRACT, { as: 'mod8/sub', modulus: '0xfb' });
  expect([isProved, claim]).toEqual([true, 'For all a and b below p, r = a − b mod p, and r is below p.']);
});

test('a range that is stated is not narrowed', async () => {
  const { isProved, suspects } = await attempted(SUBTRACT, {
    as: 'mod8/sub',
    modulus: '0xfb',
    inputsBelow: '2^8',
  });
  expect(isProved).toBe(false);
  expect(suspects).toContainEqual({ a: 0n, b: 255n });
});

test.each([
  ['an address that depends on the data', 'mov r30, r18 $ ld r22, Z', 'ldd r22, Z+0'],
  ['reaches outside RAM', 'cpi r18, 0x5a $ brne 1f $ sts 0x4000, r18 $ 1:', 'sts 0x4000, r18'],
])('an obstacle names its instruction: %s', async (words, lines, instruction) => {
  const { isProved, obstacle, textAt } = await attempted(`${lines}\n${EXAMPLE}\n${STORE_FOUR}`);
  expect([isProved, obstacle.message, textAt(obstacle.pc)]).toEqual([
    false,
    expect.stringContaining(words),
    instruction,
  ]);
});

test('a path that no input takes may do anything', async () => {
  const lines = 'mul r18, r20 $ mov r22, r1 $ cpi r22, 255 $ brne 1f $ sts 0x4000, r18 $ 1:';
  expect((await attempted(`${lines}\n${EXAMPLE}\n${STORE_FOUR}`)).isProved).toBe(true);
});

test('a kernel that is right only on its first call is not proved', async () => {
  const body = `.lcomm zero, 1 $ lds r26, zero $ sts zero, r18\n${EXAMPLE}\n${STORE_FOUR}`;
  expect((await attempted(body)).obstacle.message).toContain('reads zero and leaves it changed');
});

test('a loop that one input never leaves ends at the limit on instructions', async () => {
  const { obstacle } = await attempted(
    `cpi r18, 0x5a $ brne 2f $ 1: rjmp 1b $ 2:\n${EXAMPLE}\n${STORE_FOUR}`,
  );
  expect(obstacle).toEqual({ message: 'The proof reached its limit of 2,000,000 instructions.' });
});

test('only the limit on time is marked as such', async () => {
  const { obstacle } = await attempted(
    `cpi r18, 0x5a $ brne 2f $ 1: rjmp 1b $ 2:\n${EXAMPLE}\n${STORE_FOUR}`,
    undefined,
    0,
  );
  expect(obstacle).toEqual({ message: 'The proof reached its limit of 0 seconds.', isOutOfTime: true });
});

test('the docs state each limit', () => {
  const [, limits] = read('docs/proof.md').split('## Limits');
  for (const limit of Object.values(PROOF_LIMITS)) expect(limits).toContain(` ${count(limit)} |`);
});
