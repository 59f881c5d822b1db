import { describe, expect, test } from 'vitest';
import { disassemble } from '../../../web/avr/isa/disassemble';
import { prove } from '../../../web/lab/proof/prove';
import { searchedFailureOf, withLostCarry } from '../../../web/lab/proof/refute';
import { SMALL_WORK } from '../../../web/lab/starts';
import { tryCase } from '../../../web/lab/verdict/trial';
import { built, copyOf, judged, smallWith, textOf, withText } from '../../support/lab';
import { rerunPatched, runOf } from '../../support/runs';

const runOfText = async (text, description) =>
  (await built({ ...withText(SMALL_WORK, text), description: { entry: 'f', ...description } })).run;

/** A catalogue kernel behind some code, which may return before the kernel has run. */
async function guarded(id, code) {
  const work = await copyOf(id);
  const { entry, as } = work.description;
  return runOfText(`${textOf(work)}\nf: movw ZL, r20 $ ${code} $ jmp ${entry}\n1: ret`, { as });
}

/** The counterexample, after a real run has confirmed it. */
function counterexampleOf(run, options) {
  const { outcome, counterexample } = prove(run, options);
  expect(outcome).toBe('refuted');
  expect(tryCase(run, counterexample, 'avr8js').outcome).toBe('wrong');
  return counterexample;
}

const NOTHING_FOUND = { carries: [], suspects: [] };
const NO_HURRY = { seed: 1, deadline: Infinity, wasTested: true };

test('a right kernel is proved, whether it is built in or a user’s', async () => {
  for (const run of [await runOf('p192/add/masked'), (await built(SMALL_WORK)).run])
    expect(prove(run)).toMatchObject({ outcome: 'proved', counterexample: undefined, obstacle: undefined });
});

test('a right kernel stays open when the time is up', async () => {
  const { outcome, obstacle } = prove(await runOf('mp128/mul/karatsuba'), { seconds: 0 });
  expect([outcome, obstacle.message]).toEqual(['open', 'The proof reached its limit of 0 seconds.']);
});

describe('a lost carry', () => {
  const work = smallWith('adc  SUM2, ZERO', '');

  test('is refuted by a shrunk input, and is named', async () => {
    const { run } = await built(work);
    const { isShrunk, droppedCarry } = counterexampleOf(run);
    expect([isShrunk, disassemble(run.program.at(droppedCarry.pc))]).toEqual([true, 'adc r19, r1']);
    expect(droppedCarry.isOnlySuspected).toBeUndefined();
  });

  test('keeps the failure that the verdict found, and is marked as open', async () => {
    const { run, results } = await judged(work);
    const { counterexample, carries } = prove(run, { tested: results });
    expect(counterexample).toEqual(results.failure);
    expect(carries).toContainEqual(
      expect.objectContaining({ pc: counterexample.droppedCarry.pc, status: 'open' }),
    );
  });

  test('is only suspected if it is open and set, but is not known to explain the result', async () => {
    const { run, results } = await judged(work);
    const { droppedCarry, ...unexplained } = results.failure;
    const blamed = (status) =>
      withLostCarry(run, unexplained, { carries: [{ pc: droppedCarry.pc, status }] }).droppedCarry;
    expect(blamed('open')).toEqual({ ...droppedCarry, isOnlySuspected: true });
    expect(blamed('cancelled')).toBeUndefined();
  });
});

test('a failed test outweighs a proof', async () => {
  const { failure } = (await judged(smallWith('adc  SUM2, ZERO', ''))).results;
  expect(prove((await built(SMALL_WORK)).run, { tested: { failure } }).outcome).toBe('refuted');
});

describe('a fault on one input in 2^32 is found', () => {
  const LOAD = 'ldd r18, Z+9 $ ldd r19, Z+2 $ ldd r26, Z+3 $ ldd r27, Z+14';
  const SUBTRACT = 'subi r18, 0x3c $ subi r19, 0x91 $ subi r26, 0x5e $ subi r27, 0xd7';

  test.each([
    ['a comparison', 'subi r18, 0x3c $ sbci r19, 0x91 $ sbci r26, 0x5e $ sbci r27, 0xd7 $ breq 1f'],
    [
      'bytes that are gathered by OR',
      `${SUBTRACT} $ or r18, r19 $ or r26, r27 $ or r18, r26 $ neg r18 $ brcc 1f`,
    ],
    [
      'a row of skips',
      `${SUBTRACT} ${[18, 19, 26, 27].map((n) => `$ cpse r${n}, r1 $ rjmp 2f`).join(' ')} $ ret $ 2:`,
    ],
  ])('behind %s', async (_, code) => {
    const run = await guarded('mp128/mul/karatsuba', `${LOAD} $ ${code}`);
    const { b } = searchedFailureOf(run, NOTHING_FOUND, NO_HURRY).inputs;
    expect(b).toBe(0xd7_00000000_3c_0000000000_5e91_0000n);
  });
});

describe('the range', () => {
  const SUM = `f: movw XL, r22 $ ld r18, X $ movw XL, r20 $ ld r19, X $ add r18, r19 $ brcc 1f $ subi r18, 251
    1: movw XL, r24 $ st X, r18 $ ret`;
  const sumWith = (ranges) => runOfText(SUM, { as: 'mod8/add', modulus: '0xfb', ...ranges });

  test('of the inputs is the one that is described', async () => {
    expect(prove(await sumWith({ inputsBelow: 'p' })).outcome).toBe('proved');
    const { a, b } = counterexampleOf(await sumWith({ inputsBelow: '2^8' })).inputs;
    expect(a + b).toBeGreaterThanOrEqual(256n + 251n);
  });

  test('includes the kernel’s own results, if none is described', async () => {
    expect(counterexampleOf(await sumWith({})).fedBack).toBeDefined();
  });

  test('of the result is part of the claim', async () => {
    expect(counterexampleOf(await sumWith({ inputsBelow: 'p', resultBelow: 'p' })).tooLarge).toBe('r');
  });

  test('leaves out a suspect that is beyond it', async () => {
    const findings = { ...NOTHING_FOUND, suspects: [{ a: 255n, b: 255n }] };
    expect(searchedFailureOf(await sumWith({ inputsBelow: 'p' }), findings, NO_HURRY)).toBeUndefined();
  });

  test('of a built-in kernel has every stored element', async () => {
    const sound = await runOf('p192/add/masked');
    const code = sound.program.instructionsOf(sound.program.functionNamed(sound.kernel.symbol));
    // This subtraction begins the second correction, which inputs below p never need.
    const { pc } = code.findLast(({ form }) => form.mnemonic === 'sub');
    const run = rerunPatched(sound, (flash) => (flash[pc] = 0));
    const { a, b } = searchedFailureOf(run, NOTHING_FOUND, NO_HURRY).inputs;
    expect(a + b).toBeGreaterThan(2n * run.kernel.family.p);
  });
});

describe('a promise that the result may overlap an input', () => {
  const product = (code) =>
    runOfText(
      `f: movw XL, r22 $ movw ZL, r24 $ ld r18, X $ ${code} $ st Z, r0 $ std Z+1, r1 $ clr r1 $ ret`,
      {
        as: 'mp8/mul',
        mayOverlap: true,
      },
    );
  const REST = 'movw XL, r20 $ ld r19, X $ mul r18, r19';

  test('is proved for each input', async () => {
    expect(prove(await product(REST)).outcome).toBe('proved');
  });

  test('is refuted if a store comes too early, even on one input', async () => {
    const run = await product(`ldi r19, 0xff $ cpse r18, r19 $ rjmp 1f $ st Z, r1 $ 1: ${REST}`);
    const { outcome, obstacle, counterexample } = prove(run);
    expect([outcome, counterexample.overlap.input, counterexample.inputs.a]).toEqual(['refuted', 'b', 0xffn]);
    expect(obstacle.message).toContain('r is written over b');
    expect(prove({ ...run, kernel: { ...run.kernel, mayOverlap: false } }).outcome).toBe('proved');
  });
});

describe('a kernel that is right only in the calls that the tests make', () => {
  const product = (store, description) =>
    runOfText(
      `f: movw XL, r22 $ ld r18, X $ movw XL, r20 $ ld r19, X $ movw ZL, r24 $ mul r18, r19 $ st Z, r0
      ${store}
      1: clr r1 $ ret`,
      { as: 'mp8/mul', ...description },
    );

  test.each([
    ['an unset register', 'add r1, r3 $ std Z+1, r1', 'the result depends on r3, which was never set'],
    ['a result that it does not write if it is 0', 'tst r1 $ breq 1f $ std Z+1, r1', 'is never written'],
    ['the place of its operands', 'inc ZL $ st Z, r1', 'a pointer loses a carry'],
  ])('is refuted by %s', async (_, store, status) => {
    const { outcome, counterexample } = prove(await product(store));
    expect([outcome, counterexample.status]).toEqual(['refuted', expect.stringContaining(status)]);
  });

  test('is refuted by the one input on which it does not return within its limit', async () => {
    const run = await product('std Z+1, r1 $ 2: cpi r18, 9 $ breq 2b', { maxCycles: 5000 });
    expect(prove(run, { seconds: 2 }).counterexample).toMatchObject({
      inputs: { a: 9n },
      trap: { isEndless: true },
    });
  });
});
