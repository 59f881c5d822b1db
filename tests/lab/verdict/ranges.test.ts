import { describe, expect, test } from 'vitest';
import { verdictText } from '../../../cli/verdict-report';
import { reportOf } from '../../../library/report';
import { disassemble } from '../../../web/avr/isa/disassemble';
import { SMALL_WORK } from '../../../web/lab/starts';
import { problemText } from '../../../web/lab/verdict/wording';
import { judged, withText } from '../../support/lab';

const P = 65_521n;

/** r19:r18 += 15 if the carry is set, since 2^16 = 15 modulo p. */
const FOLD = 'sbc r22, r22 $ andi r22, 15 $ add r18, r22 $ adc r19, r1';

const sum = (reduction, description = {}, first = '') => ({
  ...withText(
    SMALL_WORK,
    `f: ${first}
    movw ZL, r22 $ ld r18, Z+ $ ld r19, Z $ movw ZL, r20 $ ld r20, Z+ $ ld r21, Z $ add r18, r20 $ adc r19, r21
    ${reduction}
    movw ZL, r24 $ st Z+, r18 $ st Z, r19 $ ret`,
  ),
  description: { entry: 'f', as: 'mod16/add', modulus: '2^16 - 15', ...description },
});

describe('with no range for its inputs', () => {
  test('a kernel fails if it cannot take its own results, and is told why', async () => {
    const verdict = await judged(sum(FOLD));
    const { kind, fedBack, inputs } = verdict.results.failure;
    expect(kind).toBe('fed-back');
    expect(inputs[fedBack]).toBeGreaterThanOrEqual(P);
    expect(problemText(verdict)).toContain('must accept whatever it can return');
    expect(verdictText({ run: verdict.run, verdict })).toContain('--inputs-below p');
  });

  test('a kernel that can take them passes', async () => {
    const verdict = await judged(sum(`${FOLD} $ ${FOLD}`));
    expect(verdict).toMatchObject({ isRight: true, results: { largestResult: 0xffffn } });
    expect(verdict.results.tried['fed-back']).toBeGreaterThan(100);
    expect(verdictText({ run: verdict.run, verdict })).toContain('it takes its own results as inputs');
  });

  test('a kernel is not blamed for an input that it cannot return', async () => {
    // It returns p for 0, but nothing above p. Its one fold goes wrong only from p + 8.
    const upToP = `${FOLD} $ cpi r18, 0xf2 $ ldi r20, 0xff $ cpc r19, r20 $ brlo 1f $ subi r18, 0xf1 $ sbci r19, 0xff\n1:`;
    expect(await judged(sum(upToP))).toMatchObject({ isRight: true, results: { largestResult: P } });
    expect((await judged(sum(upToP, { inputsBelow: '2^16' }))).isRight).toBe(false);
  });
});

test('a stated range for the inputs is all that a kernel must take', async () => {
  const verdict = await judged(sum(FOLD, { inputsBelow: 'p' }));
  expect(verdict).toMatchObject({ isRight: true, results: { tried: { 'fed-back': 0 } } });
  expect(verdictText({ run: verdict.run, verdict })).toContain(
    'Takes inputs below p. Not every result is below p.',
  );
});

test('a result that is right modulo p fails if it is not below its stated bound', async () => {
  const { failure } = (await judged(sum(FOLD, { inputsBelow: 'p', resultBelow: 'p' }))).results;
  expect(failure.tooLarge).toBe('r');
  expect(failure.inputs.a + failure.inputs.b).toBeGreaterThanOrEqual(P);
});

describe('a result that overlaps an input', () => {
  const CLEARS_LAST = 'movw ZL, r22 $ ld r26, Z+ $ ld r27, Z $ movw ZL, r24 $ st Z, r1';
  /** It has loaded a, but not b, when it first writes to r. */
  const unsafeForB = (description) => {
    const work = sum(FOLD, { inputsBelow: 'p', ...description }, CLEARS_LAST);
    return withText(
      work,
      work.source.files[0].text.replace('movw ZL, r22 $ ld r18, Z+ $ ld r19, Z', 'movw r18, r26'),
    );
  };

  test('is reported for each input, and is no failure unless it is promised', async () => {
    const verdict = await judged(unsafeForB());
    expect(verdict.isRight).toBe(true);
    expect(verdictText({ run: verdict.run, verdict })).toContain(
      'Not safe if r overlaps b. Still right if r overlaps a.',
    );
    expect(reportOf({ run: verdict.run, verdict }).overlaps).toMatchObject([
      { output: 'r', input: 'a', isSafe: true },
      { output: 'r', input: 'b', isSafe: false },
    ]);
  });

  test('fails where it is promised, with the load that comes too late', async () => {
    const verdict = await judged(unsafeForB({ mayOverlap: true }));
    const { lateRead } = verdict.results.failure.overlap.failure;
    expect(problemText(verdict)).toContain('wrong if r overlaps b');
    expect(lateRead).toMatchObject({ name: 'b', index: 0 });
    expect(disassemble(verdict.run.program.at(lateRead.pc))).toBe('ld r20, Z+');
  });

  test('passes where it is promised and safe', async () => {
    expect((await judged(sum(FOLD, { inputsBelow: 'p', mayOverlap: true }))).isRight).toBe(true);
  });
});
