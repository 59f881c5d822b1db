import { describe, expect, test } from 'vitest';
import { disassemble } from '../../../web/avr/isa/disassemble';
import { FORMS } from '../../../web/avr/isa/instructions';
import { bothForms, exampleOf, hasRawForm } from '../../../web/catalog/model/encoding';
import { SMALL_WORK } from '../../../web/lab/starts';
import { recordTape } from '../../../web/lab/verdict/carries/recorder';
import { aimedAt } from '../../../web/lab/verdict/inputs/aim';
import { drawPath, factorsOfRun, withPart } from '../../../web/lab/verdict/inputs/halves';
import { Patterns } from '../../../web/lab/verdict/inputs/patterns';
import { tryCase } from '../../../web/lab/verdict/trial';
import { range } from '../../../web/lib/collections';
import { expectedOutcome } from '../../../web/run/expected';
import { randomInputs } from '../../../web/run/random';
import { built, judged, smallWith, textOf, withText } from '../../support/lab';
import { runOf } from '../../support/runs';

const workOf = (text, as = 'mp8/mul', chip = undefined) => {
  const work = withText(SMALL_WORK, text);
  return { ...work, source: { ...work.source, chip }, description: { entry: 'f', as } };
};

const tapeOf = (run) => recordTape(run, run.inputs.stored, Infinity);

/** A tape that was recorded on the example gives the chip's outputs on other inputs. */
function expectAgreement(run, count, what) {
  const tape = tapeOf(run);
  expect(tape.parts.isGeneral, what).toBe(true);
  for (const seed of range(count)) {
    const one = { inputs: randomInputs(run.kernel, seed, run.reference), raw: false };
    tape.play(bothForms(run.kernel, one.inputs, false).stored);
    expect(tape.outputs, what).toEqual(tryCase(run, one, 'avr8js').outputs);
  }
}

describe('a tape', () => {
  test.each([
    'p256/mul/rsr',
    'opf160/mul/fips',
    'oef176/sqr/carry-catcher',
    'mont160/point-add/differential',
  ])('of %s computes what the chip does', async (id) => expectAgreement(await runOf(id), 4, id));

  /** Loads a into r16 and r24, and b into r17 and r25. Sets C and T from them. Afterwards it stores all that may change. */
  const around = (code) =>
    'f: push r16 $ push r17 $ movw XL, r24 $ movw ZL, r22 $ ld r16, Z $ movw ZL, r20 $ ld r17, Z $ movw r24, r16\n' +
    `mov r0, r16 $ bst r17, 2 $ cp r16, r17\n${code}\n` +
    'sbc r18, r18 $ bld r18, 3 $ eor r16, r18 $ eor r16, r24 $ add r16, r0 $ eor r25, r1\n' +
    'st X+, r16 $ st X, r25 $ clr r1 $ pop r17 $ pop r16 $ ret';

  test('computes every arithmetic instruction as the chip does', async () => {
    const effects = ['add', 'subtract', 'compare', 'negate', 'logic', 'modify', 'multiply'];
    for (const { mnemonic, operands } of FORMS.filter(({ effect }) => effects.includes(effect))) {
      for (const second of operands.includes('Rr') ? ['r17', 'r16'] : ['']) {
        const names = { Rd: 'r16', Rr: second, Wd: 'r24', K: '59', b: '5' };
        const code = `${mnemonic} ${operands.map((operand) => names[operand]).join(', ')}`;
        expectAgreement((await built(workOf(around(code)))).run, 24, code);
      }
    }
  });

  test('follows a carry through a saved copy of the flags', async () => {
    const code = 'in r19, 0x3f $ add r24, r25 $ out 0x3f, r19';
    expectAgreement((await built(workOf(around(code)))).run, 24, code);
  });

  test.each([
    ['a branch', 'brcs .'],
    ['a branch on a flag that an earlier byte has set', 'clc $ cpc r1, r1 $ breq .'],
    ['a skip', 'sbrc r16, 0 $ nop'],
    ['an address', 'mov ZL, r16 $ lpm r19, Z'],
    ['a copy of the flags that is used as a number', 'in r16, 0x3f'],
  ])('holds only for its own inputs after %s', async (_, code) => {
    const { run } = await built(workOf(around(code)));
    expect(tapeOf(run).parts.isGeneral).toBe(false);
    expect(tapeOf(run).outputs).toEqual(run.outputs.stored);
  });
});

describe('operands for Karatsuba’s method', () => {
  test('have the chosen part at the end of their path', () => {
    const patterns = new Patterns(1);
    const depths = new Set();
    for (const path of range(200).map(() => drawPath(32, patterns))) {
      const part = patterns.uniform(path.partSize);
      const found = path.splits.reduce(
        (value, { lowSize, part: which }) => {
          const base = 256n ** BigInt(lowSize);
          const [low, high] = [value % base, value / base];
          return { low, high, difference: low < high ? high - low : low - high, sum: (low + high) % base }[
            which
          ];
        },
        withPart(path, part, patterns.uniform, patterns),
      );
      expect(found).toBe(part);
      depths.add(path.splits.length);
    }
    expect([...depths].sort()).toEqual([0, 1, 2, 3]);
  });

  test.each([1, 2])('include %i factors whose product has a long run in its upper half', (count) => {
    const patterns = new Patterns(1);
    const uppers = range(40).map(() => {
      const [a, b = a] = factorsOfRun(16, count, patterns);
      return ((a * b) >> 128n).toString(16);
    });
    expect(uppers.filter((digits) => /f{26}..$/.test(digits)).length).toBeGreaterThan(4);
    expect(uppers.filter((digits) => /0{26}..$/.test(digits)).length).toBeGreaterThan(1);
  });
});

test('the search finds a fault behind a carry that no pattern sets', async () => {
  // The last borrow is set, and spoils the result, only if the two bytes above B's lowest are 5e91.
  const needle = `ldd r24, Y+0 $ ldd r25, Y+1 $ ldd r23, Y+2 $ subi r25, 0x91 $ subi r23, 0x5e
    subi r24, 0x3c $ sbci r25, 0 $ sbci r23, 0 $ adc SUM0, ZERO $ st X, SUM0`;
  const { failure } = (await judged(smallWith('st   X, SUM0', needle))).results;
  expect(failure.kind).toBe('searched');
  expect((failure.inputs.b >> 8n) & 0xffffn).toBe(0x5e91n);
});

describe('the coverage', () => {
  test('names a carry that cannot be set, and counts those that are dropped', async () => {
    const { results, run } = await judged(SMALL_WORK);
    const { used, seenBothWays, oneWay, droppedNeverSet } = results.carries;
    // Each of the 16 products passes on two carries, but the last one's second goes into a byte that is never stored.
    expect([used, seenBothWays + oneWay.length]).toEqual([31, 31]);
    expect(oneWay.map(({ always }) => always)).toEqual(oneWay.map(() => 'clear'));
    expect(disassemble(run.program.at(oneWay[0].pc))).toMatch(/^ad[dc] /);
    expect(droppedNeverSet).toBeGreaterThan(0);
  });

  const LOOP = `f: movw XL, r22 $ movw ZL, r20 $ ldi r20, 4 $ clc
    1: ld r18, X+ $ ld r19, Z+ $ adc r18, r19 $ push r18 $ dec r20 $ brne 1b
    movw ZL, r24 $ pop r18 $ std Z+3, r18 $ pop r18 $ std Z+2, r18 $ pop r18 $ std Z+1, r18 $ pop r18 $ st Z, r18
    ldi r24, 0 $ rol r24 $ ret`;

  test('counts a carry for each round of a loop, and none of its counter or its pointers', async () => {
    const { isRight, results } = await judged(workOf(LOOP, 'mp32/add'));
    expect([isRight, results.carries]).toEqual([
      true,
      { used: 4, seenBothWays: 4, oneWay: [], droppedNeverSet: 0 },
    ]);
  });

  test('follows a kernel that branches on its inputs', async () => {
    const { results } = await judged(
      workOf(LOOP.replace('rol r24', 'brcc 2f $ ldi r24, 1\n2: nop'), 'mp32/add'),
    );
    expect(results.carries).toMatchObject({ used: 4, seenBothWays: 4 });
  });
});

describe('a dropped carry', () => {
  const culpritOf = ({ run, results }) => disassemble(run.program.at(results.failure.droppedCarry.pc));

  test.each([
    ['is left out', 'adc  SUM2, ZERO', '', 'adc r19, r1'],
    ['is not taken in', 'adc  SUM1, r1', 'add  SUM1, r1', 'add r18, r0'],
  ])('that %s is traced to the instruction that sets it', async (_, before, after, culprit) => {
    expect(culpritOf(await judged(smallWith(before, after)))).toBe(culprit);
  });

  test('is traced in code above 128 KB of flash', async () => {
    const near = smallWith('adc  SUM2, ZERO', '');
    const far = withText(near, `.space 140000\n${textOf(near)}`);
    const verdict = await judged({ ...far, source: { ...far.source, chip: 'atmega2560' } });
    expect(verdict.results.failure.droppedCarry.pc).toBeGreaterThan(0x10000);
    expect(culpritOf(verdict)).toBe('adc r19, r1');
  });

  test.each([
    ['a wrong register', 'adc  SUM1, r1', 'adc  SUM1, r0'],
    ['a wrong byte, beside a carry that is dropped on purpose', 'st   X, SUM0', 'add SUM0, r24 $ st X, SUM0'],
    ['a carry too many', 'add  SUM0, r0', 'sec $ adc SUM0, r0'],
  ])('is not blamed for %s', async (_, before, after) => {
    const { failure } = (await judged(smallWith(before, after))).results;
    expect(failure).toMatchObject({ wrongByte: expect.anything(), droppedCarry: undefined });
  });
});

test.each([
  { as: 'mod64/mul', shift: 64 },
  { as: 'mod64/sub' },
  { as: 'mod64/sqr', shift: 64 },
  { as: 'mod64/scale', constant: '121666' },
  { as: 'mod64/reduce', shift: 64 },
])('inputs can be aimed at a stored result of %j', async (description) => {
  const { run } = await built({
    ...workOf('f: ret'),
    description: { entry: 'f', modulus: '2^64 - 59', ...description },
  });
  const { kernel, reference } = run;
  const raw = hasRawForm(kernel);
  const { inputs } = aimedAt(kernel, { inputs: exampleOf(kernel, raw), raw }, 0x10000n);
  const { r } = expectedOutcome(reference, kernel, bothForms(kernel, inputs, raw).values).values;
  expect((r << BigInt(kernel.outputs[0].shift)) % kernel.family.p).toBe(0x10000n);
});
