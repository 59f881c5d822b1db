import { describe, expect, test } from 'vitest';
import { rootOf } from '../../../web/analysis/base/calls';
import { nameOf } from '../../../web/analysis/dataflow/origin';
import { clearingOf, stepAt } from '../../../web/analysis/product/clearing';
import { correctionOf } from '../../../web/analysis/product/correction';
import { foldingOf, journeyAt } from '../../../web/analysis/product/folding';
import { formatModulus, formatPowers, formatRule } from '../../../web/analysis/product/prime';
import { KERNELS } from '../../../web/catalog/kernels/kernels';
import { built, copyOf, textOf, withText } from '../../support/lab';
import { rerunPatched, runOf, runPreset } from '../../support/runs';

const ofRoot = (analysis) => (run) => analysis(run, rootOf(run));
const [folding, clearing, correction] = [foldingOf, clearingOf, correctionOf].map(ofRoot);
const journeyOf = (run, name) => journeyAt(folding(run), 0, name);
const idsLike = (pattern) => KERNELS.map(({ id }) => id).filter((id) => pattern.test(id));

/** SUB to ADD, and SBC to ADC, are each a change of two opcode bits. So is the way back. */
const withSignFlipped = (run, pcs) =>
  rerunPatched(run, (flash) => pcs.forEach((pc) => (flash[pc] ^= 0x1400)));

async function runEdited(id, edit) {
  const work = await copyOf(id);
  return (await built(withText(work, edit(textOf(work))))).run;
}

describe('folding', () => {
  test.each(idsLike(/^p(256|192|160|168)\/(mul|sqr|encode|decode)\/(?!montgomery)/))(
    'lands every word of %s on places that are worth the same',
    async (id) => {
      const { journeys, isTraced, isRight } = folding(await runOf(id));
      expect([isTraced, isRight]).toEqual([true, true]);
      expect(journeys.filter(({ side }) => side !== 'inside').length).toBeGreaterThan(2);
      expect(journeys.filter(({ isCongruent }) => !isCongruent).map(nameOf)).toEqual([]);
    },
  );

  test.each([
    ['p192/mul/coc', 'z5', '2^128 + 2^64 + 1'],
    ['p256/mul/karatsuba', 'z8', '2^224 − 2^192 − 2^96 + 1'],
    ['p256/mul/karatsuba', 'z15', '3·2^224 + 2·2^192 + 2^160 − 2^96 − 2^64 − 2^32'],
    ['p256/mul/karatsuba', 'z2', '2^64'],
    ['p256/mul/rsr', 'h0', '2^224 − 2^192 − 2^96 + 1'],
    ['p256/mul/rsr', 'l3', '2^224 − 2^192 + 2^160 + 2^64'],
    ['p160/mul/hybrid', 'z6', '2^63 + 2^32'],
  ])('in %s takes %s to %s', async (id, word, places) => {
    expect(formatPowers(journeyOf(await runOf(id), word).landings)).toBe(places);
  });

  test('overhangs both ends for RSR, each with its rule, and only the top otherwise', async () => {
    const [rsr, plain] = [folding(await runOf('p256/mul/rsr')), folding(await runOf('p256/mul/karatsuba'))];
    const overhang = ({ journeys }) =>
      journeys
        .flatMap((word) => (word.side === 'inside' ? [] : `${nameOf(word)}@${word.bit / 32}`))
        .join(' ');
    expect(overhang(rsr)).toBe('l0@-4 l1@-3 l2@-2 l3@-1 h0@8 h1@9 h2@10 h3@11');
    expect(overhang(plain)).toBe('z8@8 z9@9 z10@10 z11@11 z12@12 z13@13 z14@14 z15@15');
    expect(formatModulus(rsr.flow.kernel)).toBe('2^256 − 2^224 + 2^192 + 2^96 − 1');
    expect(formatRule(rsr.highRule)).toBe('2^256 ≡ 2^224 − 2^192 − 2^96 + 1');
    expect(formatRule(rsr.lowRule)).toBe('2^−32 ≡ 2^224 − 2^192 + 2^160 + 2^64');
    expect(plain.lowRule).toBeUndefined();
  });

  test('gives each word its value in the run', async () => {
    const run = await runOf('p192/mul/coc', { a: 0xabn << 128n, b: 3n << 64n });
    expect(folding(run).journeys.map(({ value }) => value)).toEqual([0n, 0n, 0n, 0x201n, 0n, 0n]);
  });

  test('follows the cursor to the word that is being added, unless one is chosen', async () => {
    const run = await runOf('p256/mul/karatsuba');
    const { start } = journeyOf(run, 'z12').landings[0];
    const shown = (cursor, part) => nameOf(journeyAt(folding(run), cursor, part));
    expect([shown(start), shown(start, 'z9'), shown(start, 'none'), shown(run.cycles)]).toEqual([
      'z12',
      'z9',
      'z12',
      'z8',
    ]);
  });

  test('shows a changed sign, and says that it is wrong', async () => {
    const run = await runOf('p256/mul/karatsuba');
    const patched = withSignFlipped(run, journeyOf(run, 'z8').landings[1].pcs);
    const { landings, isCongruent } = journeyOf(patched, 'z8');
    expect(formatPowers(landings)).toBe('2^224 + 2^192 − 2^96 + 1');
    expect([isCongruent, folding(patched).isRight]).toEqual([false, false]);
  });

  test('follows a user’s copy, and claims no landings once its names are gone', async () => {
    const copy = await runEdited('p192/mul/coc', (text) => text);
    expect(formatPowers(journeyOf(copy, 'z3').landings)).toBe('2^64 + 1');
    const { isTraced, isRight, journeys } = folding(
      await runEdited('p192/mul/coc', (text) => text.replace(/@\w+=Z\[7\]/, '')),
    );
    expect([isTraced, isRight, journeys.flatMap(({ landings }) => landings)]).toEqual([false, true, []]);
  });
});

describe('Montgomery reduction', () => {
  test.each(idsLike(/^(p256\/\w+\/montgomery|opf\d*\/(mul|sqr)\/)/))(
    'in %s clears each word with copies that add up to q·p',
    async (id) => {
      const run = await runOf(id);
      const { steps, sign, high, correction, wordBits } = clearing(run);
      const { p, opf, bytes } = run.kernel.family;
      expect(steps).toHaveLength(bytes / 4);
      for (const { index, copies, clears } of steps) {
        const worth = copies.map(
          ({ bit, times, isTimesU }) => BigInt(times * (isTimesU ? opf.u : 1)) << BigInt(bit),
        );
        expect(worth.reduce((x, y) => x + y)).toBe((BigInt(sign) * p) << BigInt(wordBits * index));
        expect(clears).toBe(true);
      }
      expect(high + BigInt(correction) * p).toBe(run.outputs.stored.r);
    },
  );

  test('takes q = w for P-256, and q = −w over an OPF, up to 2,048 bits', async () => {
    const firstQ = async (id, params) => clearing(await runOf(id, { a: 5n, b: 7n }, true, params)).steps[0].q;
    expect(await firstQ('p256/mul/montgomery')).toBe(35n);
    expect(await firstQ('opf/mul/fips', { bits: 2048, u: 65356 })).toBe(2n ** 32n - 35n);
  });

  test.each([
    ['p256/mul/montgomery', 'Needs p subtracted', -1],
    ['p256/mul/montgomery', 'Threes', 0],
    ['opf160/mul/karatsuba', 'Needs p added', 1],
  ])('in %s on "%s" ends with %i times p', async (id, preset, times) => {
    expect(clearing(await runPreset(id, preset)).correction).toBe(times);
  });

  test('follows the cursor through the words of Q', async () => {
    const all = clearing(await runOf('opf160/mul/cioc'));
    expect(all.steps.map(({ cycle }) => stepAt(all, cycle + 1).index)).toEqual([0, 1, 2, 3, 4]);
    expect(stepAt(all, 0, 'q3').index).toBe(3);
  });

  test('does not draw zeros for a kernel whose Q is wrong', async () => {
    const run = await runOf('opf160/mul/fips');
    const { steps, correction } = clearing(withSignFlipped(run, clearing(run).steps[0].copies.at(-1).pcs));
    expect([steps[0].clears, correction]).toEqual([false, undefined]);
  });

  test('is not claimed of a kernel without Q', async () => {
    expect(clearing(await runOf('p256/mul/rsr'))).toBeUndefined();
  });
});

describe('a sum’s correction', () => {
  test.each([
    ['p256/add/masked', [0, -1, -2]],
    ['p192/sub/one-pass', [0, 1, 2]],
  ])('in %s is the multiple of p that its presets name', async (id, multiples) => {
    const presets = ['No correction', 'One correction', 'Two corrections'];
    const runs = await Promise.all(presets.map((name) => runPreset(id, name)));
    expect(runs.map((run) => correction(run).multiple)).toEqual(multiples);
  });

  test('runs even when it adds 0, except in the leaky kernel', async () => {
    const passesOf = async (id) => correction(await runOf(id, { a: 1n, b: 2n }, true)).passes;
    expect(await passesOf('p256/add/masked')).toBeDefined();
    expect(await passesOf('p256/add/branching')).toBeUndefined();
  });

  test('has no multiple when the kernel is wrong', async () => {
    const run = await runOf('p256/add/masked');
    const { pc } = run.timeline.stateAt(correction(run).sum.start);
    expect(correction(withSignFlipped(run, [pc])).multiple).toBeUndefined();
  });
});
