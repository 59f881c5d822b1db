import { describe, expect, test } from 'vitest';
import { accumulatorAt } from '../../../web/analysis/product/accumulator';
import { costOf, multiplicationNear, rootOf } from '../../../web/analysis/base/calls';
import { coefficientSheetOf, wrapsRound } from '../../../web/analysis/product/coefficients';
import { range, sum } from '../../../web/lib/collections';
import { instructionCountsOf } from '../../../web/analysis/cost/instruction-counts';
import { ladderOf } from '../../../web/analysis/scalar/ladder';
import { checkStep } from '../../../web/analysis/scalar/ladder-check';
import { lookUpsOf } from '../../../web/analysis/product/look-ups';
import { phaseSpansOf } from '../../../web/analysis/base/phases';
import { profileOf } from '../../../web/analysis/cost/profile';
import { judgeClaim, laneOf, progressAt } from '../../../web/analysis/cost/race';
import { reductionOf } from '../../../web/analysis/product/reduction';
import { rhombusOf } from '../../../web/analysis/product/rhombus';
import { coefficientsOf } from '../../../web/catalog/model/algebra';
import { fromLittleEndian } from '../../../web/lib/bigint';
import { GF167 } from '../../../avr-src/curves/binary';
import { OEF176 } from '../../../avr-src/curves/extension';
import { KARGL_CURVES } from '../../../web/catalog/papers/kargl';
import { columnSums, parseTerms } from '../../support/reduction';
import { rerunPatched, runOf, runPreset, withCallChanged } from '../../support/runs';

const cellsOf = (all) => new Set(all.map(({ i, j }) => `${i},${j}`)).size;
const ladders = await Promise.all(KARGL_CURVES.map(({ id }) => runOf(`${id}/xmul/ladder`)));

describe('the prime fields', () => {
  test.each([
    ['p160/mul/hybrid', 400, 25],
    ['p168/mul/hybrid', 441, 25],
    ['p160/sqr/hybrid', 210, 15 + 9],
    ['p168/sqr/hybrid', 231, 15 + 9],
  ])(
    '%s has each of %i byte products once, in %i blocks, though some are passes of a loop',
    async (id, muls, count) => {
      const run = await runOf(id);
      const { dots, blocks } = rhombusOf(run, rootOf(run));
      expect([dots.length, cellsOf(dots), blocks.size]).toEqual([muls, muls, count]);
    },
  );

  test('the first fold adds the high half to the low one, as it is and shifted', async () => {
    const run = await runOf('p160/mul/hybrid');
    const { rows } = reductionOf(run, rootOf(run)).result;
    const first = rows.filter(({ phase }) => phase.name === 'fold1');
    expect(columnSums(first, 5)).toEqual(range(5).map((i) => parseTerms(`s${i} z${i} z${i + 5}`)));
  });
});

describe('the extension field', () => {
  test.each([
    ['oef176/mul/carry-catcher', 121, 55],
    ['oef176/sqr/carry-catcher', 66, 30],
  ])('%s sums each of %i products in its column modulo 11, and %i wrap round', async (id, count, wrapped) => {
    const run = await runOf(id);
    const { columns } = coefficientSheetOf(run, rootOf(run));
    const products = columns.flatMap((column) => column.products);
    expect([products.length, cellsOf(products), products.filter(wrapsRound).length]).toEqual([
      count,
      count,
      wrapped,
    ]);
    expect(products.filter(({ i, j, column }) => (i + j) % 11 !== column)).toEqual([]);
    expect(columns.map(({ value }) => value)).toEqual(coefficientsOf(OEF176, run.expected.r));
  });

  test('when a column is tripled, its sum and catchers hold just the products that wrap round', async () => {
    const run = await runOf('oef176/mul/carry-catcher');
    const sheet = coefficientSheetOf(run, rootOf(run));
    const [a, b] = ['a', 'b'].map((name) => coefficientsOf(OEF176, run.inputs.values[name]));
    for (const { tripling, products } of sheet.columns.slice(0, 10)) {
      const read = (cycle, registers) =>
        Number(fromLittleEndian(registers.map((register) => run.timeline.stateAt(cycle).data[register])));
      const expected = sum(products.filter(wrapsRound).map(({ i, j }) => a[i] * b[j]));
      expect(read(tripling.start, sheet.sum) + 65536 * read(tripling.start, sheet.catchers)).toBe(expected);
      expect(read(tripling.end, sheet.sum)).toBe(3 * expected);
    }
  });
});

describe('the binary field', () => {
  const valueOf = (bytes) => fromLittleEndian(bytes.map((byte) => (byte && !byte.isSpent ? byte.value : 0)));
  const entryOf = ({ reads }) => fromLittleEndian(reads.map(({ value }) => value));

  test.each([
    ['gf167/mul/comb', 4],
    ['gf167/mul/window', 4],
    ['gf167/mul/shift-and-add', 1],
    ['gf167/sqr/table', 4],
  ])('the rows that %s reads spell a, %i bits at a time, and C ends as the result', async (id, bits) => {
    const run = await runOf(id);
    const { steps, width, flow } = lookUpsOf(run, rootOf(run));
    expect([width, new Set(steps.map(({ position }) => position)).size]).toEqual([bits, 168 / bits]);
    const spelt = steps.reduce(
      (all, { digit, position }) => all | (BigInt(digit) << BigInt(bits * position)),
      0n,
    );
    expect(spelt).toBe(run.inputs.values.a);
    expect(valueOf(accumulatorAt(run, flow, run.cycles))).toBe(run.expected.r);
  });

  describe('the comb', async () => {
    const run = await runOf('gf167/mul/comb');
    const { steps, flow } = lookUpsOf(run, rootOf(run));

    test('adds u·b for each nibble u, at the byte that the nibble is in, and multiplies nothing', () => {
      for (const step of steps) {
        expect(entryOf(step)).toBe(run.reference.mul(BigInt(step.digit), run.inputs.values.b, GF167));
        expect(step.at).toBe(step.position >> 1);
      }
      expect(flow.multiplications).toEqual([]);
    });

    test('holds 21 bytes in registers, and the one that enters takes the register of the one that leaves', () => {
      steps.forEach((step, n) => {
        const [before, after] = [step.start, step.end].map((cycle) => accumulatorAt(run, flow, cycle));
        const held = range(after.length).filter((k) => after[k]?.register !== undefined);
        expect(held).toEqual(range(21).map((t) => step.at + t));
        const { data } = run.timeline.stateAt(step.end);
        expect(held.map((k) => after[k].value)).toEqual(held.map((k) => data[after[k].register]));
        if (n % 21 === 0) return;
        const [enters, leaves] = n < 21 ? [step.at, step.at + 21] : [step.at + 20, step.at - 1];
        expect(after[enters].register).toBe(before[leaves].register);
        expect([after[enters].entered > step.start, after[leaves].left > step.start]).toEqual([true, true]);
      });
    });

    test('shifts all of C by four bits between its two passes', () => {
      const { start, end } = phaseSpansOf(run, rootOf(run)).find(({ phase }) => phase.path === 'shift');
      expect(valueOf(accumulatorAt(run, flow, end))).toBe(valueOf(accumulatorAt(run, flow, start)) << 4n);
    });

    test('is drawn from what ran: without a SWAP, a step reads the wrong nibble’s row', () => {
      const low = steps[21];
      const { pc } = flow.marks.find(({ cycle }) => cycle === low.start);
      const broken = rerunPatched(run, (flash) => (flash[pc - 1] = 0));
      expect(low.digit).not.toBe(steps[20].digit);
      expect([broken.matches, lookUpsOf(broken, rootOf(broken)).steps[21].digit]).toEqual([
        false,
        steps[20].digit,
      ]);
    });
  });

  test('each look-up of a squaring is its nibble’s square, reduced in the upper half', async () => {
    const run = await runOf('gf167/sqr/table');
    for (const step of lookUpsOf(run, rootOf(run)).steps) {
      const part = BigInt(step.digit) << BigInt(4 * step.position);
      const found = run.reference.mul(entryOf(step) << BigInt(8 * step.at), 1n, GF167);
      expect([step.table.name, found]).toEqual([
        step.position < 21 ? 'spread' : 'folded',
        run.reference.mul(part, part, GF167),
      ]);
    }
  });
});

describe('instruction counts', () => {
  test.each([
    ['oef176/mul/carry-catcher', ['enter', 'load', 'wrap', 'triple', 'plain', 'reduce', 'jump', 'store']],
    ['gf167/mul/comb', ['enter', 'table', 'high', 'shift', 'low']],
  ])('of %s agree with its profile, and stay within the paper’s cycles', async (id, phases) => {
    const run = await runOf(id);
    const { table, covered, total, beyond, conventionCycles } = instructionCountsOf(run, rootOf(run));
    const { opcodes } = profileOf(run);
    const productKind = table.kinds[1];
    const executed = opcodes.find(
      ({ mnemonic }) => mnemonic === (productKind === 'xor' ? 'eor' : 'mul'),
    ).count;
    expect(covered.map(({ phase }) => phase.name)).toEqual(phases);
    expect(sum([total, ...beyond].map(({ counts }) => counts[1]))).toBe(executed);
    // The profile counts the two moves of pointers with the convention too.
    expect(conventionCycles).toBe(run.cycles - run.bodyCycles - 2);
    expect(total.cycles).toBeLessThanOrEqual(table.cycles);
  });

  test('are the same for a call within a ladder', async () => {
    const [alone, ladder] = [await runOf('gf167/mul/comb'), ladders[3]];
    const within = instructionCountsOf(ladder, multiplicationNear(ladder, 3_000_000));
    expect(within.total).toEqual(instructionCountsOf(alone, rootOf(alone)).total);
  });
});

describe('the scalar multiplications', () => {
  test.each([
    ['p160/xmul/ladder', 161, '14M + 5S + 12A'],
    ['p168/xmul/ladder', 169, '14M + 5S + 12A'],
    ['oef176/xmul/ladder', 176, '14M + 5S + 12A'],
    ['gf167/xmul/ladder', 165, '6M + 4S + 3A'],
    ['p160/smul/double-and-add-always', 161, '12M + 9S + 18A'],
    ['gf167/smul/double-and-add-always', 165, '12M + 10S + 11A'],
  ])('%s walks %i bits at %s each, and holds the reference’s points at every one', async (id, bits, cost) => {
    for (const run of [await runOf(id), await runPreset(id, 'k = n − 1')]) {
      const steps = ladderOf(run);
      expect([steps.length, steps.at(-1).multiple]).toEqual([bits, run.inputs.values.k]);
      expect(new Set(steps.map((step) => costOf(run, step)))).toEqual(new Set([cost]));
      const verdicts = steps
        .map((step) => checkStep(run, step))
        .map(({ matches, invariantHolds }) => `${matches} ${invariantHolds}`);
      expect(new Set(verdicts)).toEqual(new Set([id.includes('xmul') ? 'true true' : 'true undefined']));
    }
  });

  test.each([
    ['oef176/xmul/ladder', 'oef176_xz_double', 'oef176_add_masked', 'oef176_sub_masked', false],
    ['gf167/xmul/ladder', 'gf167_xz_double', 'gf167_mul_comb', 'gf167_add_xor', false],
    ['p160/smul/double-and-add-always', 'p160_mixed_add', 'p160_sub_masked', 'p160_add_masked', undefined],
  ])('%s is seen to go wrong when %s makes a wrong call', async (id, caller, from, to, invariantHolds) => {
    const broken = withCallChanged(await runOf(id), caller, from, to);
    const check = checkStep(broken, ladderOf(broken)[20]);
    expect([check.matches, check.invariantHolds]).toEqual([false, invariantHolds]);
  });
});

describe('the race', () => {
  const lanes = ladders.map((run) => laneOf(run));

  test('each lane’s counts times their costs, with what lies between calls, make its cycles', () => {
    for (const lane of lanes) {
      const { parts, rest, bitsDone } = progressAt(lane, Infinity);
      const products = parts.map(({ letter, done }) => done * lane.parts[letter].each);
      expect(Math.round(sum(products)) + rest).toBe(lane.run.cycles);
      expect(rest / lane.run.cycles).toBeLessThan(0.01);
      const { M, S, A } = lane.parts;
      expect(parts.map(({ done }) => done)).toEqual([
        bitsDone * M.perBit + 1,
        bitsDone * S.perBit,
        bitsDone * A.perBit,
        1,
      ]);
    }
  });

  test('a call under way counts by its cycles so far, but is not done', () => {
    const { start } = lanes[0].parts.M.calls[14];
    const { parts, bitsDone } = progressAt(lanes[0], start + 100);
    expect([parts[0], bitsDone]).toEqual([
      { letter: 'M', done: 14, cycles: 14 * lanes[0].parts.M.each + 100 },
      1,
    ]);
  });

  test('at one cycle each lane is at its own key bit, and its bits spell its key', async () => {
    const all = [...lanes, laneOf(await runOf('mont160/xmul/ladder'))];
    for (const { digits, run } of all) expect(BigInt(`0b${digits.join('')}`)).toBe(run.inputs.values.k);
    const done = all.map((lane) => progressAt(lane, 4_000_000).bitsDone);
    expect(done).toEqual(all.map(({ bit }) => Math.floor(4_000_000 / bit.cycles)));
    expect(new Set(done).size).toBe(all.length);
    expect(laneOf(await runOf('gf167/xmul/ladder', { k: 5n })).digits.slice(-4)).toEqual([0, 1, 0, 1]);
  });

  test('Montgomery-160’s cycles add up too, with its products by a constant', async () => {
    const lane = laneOf(await runOf('mont160/xmul/ladder'));
    const { parts, rest } = progressAt(lane, Infinity);
    expect(parts.map(({ letter }) => letter)).toEqual(['M', 'S', 'C', 'A', 'Inv']);
    expect(rest / lane.run.cycles).toBeLessThan(0.02);
    expect(lane.run.cycles).toBeLessThan(judgeClaim(lanes).fastestLadder.run.cycles);
  });

  test('the claim holds with all four lanes, and is judged by them', () => {
    const { fastestProduct, fastestLadder, ...verdicts } = judgeClaim(lanes);
    expect([lanes.indexOf(fastestProduct), lanes.indexOf(fastestLadder)]).toEqual([0, 3]);
    expect(verdicts).toEqual({ primeMultipliesFastest: true, binaryWins: true });
    expect(judgeClaim(lanes.slice(0, 3)).binaryWins).toBe(false);
    expect(judgeClaim(lanes.slice(2)).primeMultipliesFastest).toBe(false);
  });
});
