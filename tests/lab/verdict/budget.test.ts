import { describe, expect, test, vi } from 'vitest';
import { verdictText } from '../../../cli/verdict-report';
import { Engine } from '../../../web/avr/sim/engine/engine';
import { SMALL_WORK } from '../../../web/lab/starts';
import { DEFAULT_BUDGET, MAX_BUDGET } from '../../../web/lab/verdict/budget';
import { judge } from '../../../web/lab/verdict/verdict';
import { problemText } from '../../../web/lab/verdict/wording';
import { sum } from '../../../web/lib/collections';
import { built, smallWith, withText } from '../../support/lab';
import { assets } from '../../support/runs';

const verdictOn = async (work, options) => judge(assets, await built(work), options);
const triedBy = ({ results }) => sum(Object.values(results.tried));

/** The verdict, and the cycles that the engines really ran for it. */
async function metered(work, options) {
  const build = await built(work);
  const { runBlocks } = Engine.prototype;
  let cycles = 0;
  const spy = vi.spyOn(Engine.prototype, 'runBlocks').mockImplementation(function (end) {
    const before = this.machine.cycle;
    const trace = runBlocks.call(this, end);
    cycles += this.machine.cycle - before;
    return trace;
  });
  try {
    return { verdict: await judge(assets, build, options), run: build.run, cycles };
  } finally {
    spy.mockRestore();
  }
}

const SLOW_CALL = 5 * 4 * 65_536;

/** The small multiplication, which waits for SLOW_CALL cycles if the top byte of A is FF, and then does `after`. */
const slowOnSome = (after = '') =>
  smallWith(
    'st   X, SUM0',
    `ldd r24, Z+3 $ cpi r24, 0xff $ brne 2f $ clr r24 $ clr r25 $ ldi r23, 4
    1: subi r24, 1 $ sbci r25, 0 $ sbci r23, 0 $ brne 1b $ ${after}
    2: st X, SUM0`,
  );

describe('the budget', () => {
  const budget = 10_000_000;

  test('holds for a kernel that is slow on some inputs, and leaves time for the others', async () => {
    const { verdict, run, cycles } = await metered(slowOnSome(), { budget });
    expect(verdict.isRight).toBe(true);
    expect(verdict.results.cycles.max).toBeGreaterThan(SLOW_CALL);
    expect(cycles).toBeLessThan(budget);
    expect(triedBy(verdict)).toBeGreaterThan(100);
    expect(verdictText({ run, verdict })).toContain(
      `On ${verdict.results.unfinished} other inputs it was too slow`,
    );
  });

  test('holds while a slow failure is shrunk, but for the few calls that explain it', async () => {
    const { verdict, cycles } = await metered(slowOnSome('inc SUM0'), { budget });
    expect(verdict.results.failure.inputs.a >> 24n).toBe(0xffn);
    expect(cycles).toBeLessThan(budget + 4 * SLOW_CALL);
  });

  test('buys more cases when it is raised, and is the description’s unless it is given', async () => {
    const raised = { ...SMALL_WORK, description: { ...SMALL_WORK.description, budget: 2 * budget } };
    const [few, more] = [await verdictOn(raised, { budget }), await verdictOn(raised)];
    expect([few.budget.cycles, more.budget.cycles]).toEqual([budget, 2 * budget]);
    expect(more.budget.spent).toBeLessThan(2 * budget);
    expect(triedBy(more) / triedBy(few)).toBeCloseTo(2, 1);
  });

  test('of one cycle still buys eight cases', async () => {
    expect(triedBy(await verdictOn(SMALL_WORK, { budget: 1 }))).toBe(8);
  });

  test.each([0, 0.5, MAX_BUDGET + 1])('cannot be %d', async (cycles) => {
    await expect(verdictOn(SMALL_WORK, { budget: cycles })).rejects.toThrow(
      'the budget must be a whole number',
    );
  });
});

test('a verdict is the same for one seed on both engines, and another seed tries other inputs', async () => {
  const work = smallWith('adc  SUM1, r1', 'adc  SUM1, r0');
  const options = { budget: DEFAULT_BUDGET / 10 };
  for (const one of [SMALL_WORK, work])
    expect(await verdictOn(one, { ...options, engine: 'avr8js' })).toEqual(await verdictOn(one, options));
  const [first, second] = await Promise.all(
    [1, 2].map((seed) => verdictOn(SMALL_WORK, { ...options, seed })),
  );
  expect(first.budget.spent).not.toBe(second.budget.spent);
});

describe('the user’s own vectors', () => {
  /** It is wrong for one value of A's low three bytes, and has no carry that leads there. */
  const NEEDLE = smallWith(
    'st   X, SUM0',
    `ldd r24, Z+0 $ ldi r25, 0x3c $ eor r24, r25 $ ldd r23, Z+1 $ ldi r25, 0x91 $ eor r23, r25 $ or r24, r23
    ldd r23, Z+2 $ ldi r25, 0x5e $ eor r23, r25 $ or r24, r23 $ brne 1f $ com SUM0
    1: st X, SUM0`,
  );
  const vectorsOf = (...values) => values.map((a) => ({ inputs: { a, b: 3n }, raw: false }));

  test('are all run whatever the budget, and one that fails is named and left as it is', async () => {
    const vectors = vectorsOf(1n, 2n, 0x775e913cn);
    expect((await verdictOn(NEEDLE, { budget: 1, vectors: vectors.slice(0, 2) })).results.tried.own).toBe(2);
    const verdict = await verdictOn(NEEDLE, { budget: 1, vectors });
    expect(verdict.results.failure.inputs).toEqual(vectors[2].inputs);
    expect(problemText(verdict)).toContain('your vector 3');
  });

  test('may come from the description', async () => {
    const work = { ...NEEDLE, description: { ...NEEDLE.description, vectors: 'a=5e913c b=1' } };
    expect((await verdictOn(work)).results.failure.kind).toBe('own');
  });

  test.each([
    [{}, false, 'a must be below p'],
    [{}, true, 'a is not below p, and no other bound is stated'],
    [{ inputsBelow: '2p' }, true, 'a is not below the stated bound on the inputs'],
  ])('are refused outside the range %j', async (range, raw, message) => {
    const description = { entry: 'f', as: 'mod8/add', modulus: '65', ...range };
    const vectors = [1n, 0xffn].map((a) => ({ inputs: { a, b: 1n }, raw }));
    await expect(verdictOn({ ...withText(SMALL_WORK, 'f: ret'), description }, { vectors })).rejects.toThrow(
      `your vector 2 is outside the described range: ${message}`,
    );
  });
});
