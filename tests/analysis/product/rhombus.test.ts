import { describe, expect, test } from 'vitest';
import { rootOf } from '../../../web/analysis/base/calls';
import { groupBy, range, sum } from '../../../web/lib/collections';
import { flowOf, originAt } from '../../../web/analysis/dataflow/flow';
import {
  focusOnByte,
  focusOnInstruction,
  highlightsMultiplication,
} from '../../../web/analysis/dataflow/focus';
import { agrees, karatsubaOf, nodesOf } from '../../../web/analysis/product/karatsuba';
import { formatOrigin } from '../../../web/analysis/dataflow/origin';
import { countsAt } from '../../../web/analysis/product/progress';
import { bytesInRegisters, rhombusOf } from '../../../web/analysis/product/rhombus';
import { rerunPatched, runOf, runPreset } from '../../support/runs';

const run = await runOf('p256/mul/rsr');
const rhombusFor = (one) => rhombusOf(one, rootOf(one));
const treeFor = (one) => karatsubaOf(one, rootOf(one));
const cells = (dots) => dots.map(({ i, j }) => `${i},${j}`);
const sizes = (groups) => Object.fromEntries([...groups].map(([key, group]) => [key, group.length]));

describe('the rhombus', () => {
  const rhombus = rhombusFor(run);
  const { dots } = rhombus;

  test('has a cell of its own for each MUL of three-level Karatsuba', () => {
    expect(new Set(cells(dots)).size).toBe(432);
    expect(sizes(groupBy(dots, ({ depth }) => depth))).toEqual({ 0: 128, 1: 192, 2: 96, 3: 16 });
    expect(Object.values(sizes(rhombus.blocks))).toEqual(Array(27).fill(16));
    expect([...new Set(dots.map(({ block }) => block[0]))]).toEqual(['M', 'L', 'H']);
  });

  test('puts a plain dot where the bytes that were multiplied say', () => {
    const byte = (value, i) => Number((value >> BigInt(8 * i)) & 255n);
    const { a, b } = run.inputs.stored;
    for (const { i, j, factors } of dots.filter(({ depth }) => depth === 0)) {
      expect(factors.map(({ value }) => value)).toEqual([byte(a, i), byte(b, j)]);
    }
  });

  test('knows which way round a difference was taken', async () => {
    const first = (one) => rhombusFor(one).dots[0].factors.map(({ origin }) => formatOrigin(origin));
    expect(first(await runOf('p256/mul/rsr', { a: 1n, b: 1n << 128n }, true))).toEqual(['a0−a16', '−b1+b17']);
  });

  test('is a triangle for a square, with just the cross products doubled', async () => {
    const square = rhombusFor(await runOf('p256/sqr/rsr')).dots;
    expect(new Set(cells(square)).size).toBe(324);
    expect(square.every(({ i, j }) => i >= j)).toBe(true);
    for (const { factors, doubledAt } of square)
      expect(doubledAt === undefined).toBe(factors[0].register === factors[1].register);
  });

  test.each([
    ['mp128/mul/operand-scanning', 16, 256],
    ['mp128/mul/product-scanning', 31, 256],
    ['mp160/mul/hybrid', 16, 16 * 9],
    ['p192/mul/coc', 3, expect.toSatisfy((count) => count <= 76)],
  ])(
    'of %s has %i blocks, rows or columns, and marks the dots that needed a load',
    async (id, count, loaded) => {
      const { blocks, dots, edges } = rhombusFor(await runOf(id));
      expect([blocks.size, dots.filter((dot) => dot.loaded > 0).length]).toEqual([count, loaded]);
      expect(sum(dots.map((dot) => dot.loaded))).toBe(edges.flatMap(({ loads }) => loads.flat()).length);
    },
  );

  test('of P-192 has the rows of the paper’s Figure 1, and hands A[10..19] from one to the next', async () => {
    const coc = rhombusFor(await runOf('p192/mul/coc'));
    expect(sizes(coc.blocks)).toEqual({ row0: 16, row1: 340, row2: 220 });
    const held = bytesInRegisters(coc, coc.blocks.get('row1').at(-1).cycle);
    expect(range(24).filter((i) => held.has(`a${i}`))).toEqual(range(20).slice(10));
    expect(coc.edges[0].loads.slice(0, 20).map(({ length }) => length)).toEqual(Array(20).fill(1));
  });

  test('counts MULs, loads and stores up to a cycle', async () => {
    const scanning = rhombusFor(await runOf('mp128/mul/product-scanning'));
    expect([0, scanning.dots[3].cycle, Infinity].map((cursor) => countsAt(scanning, cursor))).toEqual([
      { muls: 0, loads: 0, stores: 0 },
      { muls: 3, loads: 8, stores: 2 },
      { muls: 256, loads: 512, stores: 32 },
    ]);
  });

  test('needs no names: without the listing, the dots are the same', () => {
    expect(cells(rhombusFor({ ...run, sources: new Map() }).dots)).toEqual(cells(dots));
  });

  test('changes with the schedule: two products placed in the other order swap their dots', () => {
    const isPlacing = ({ pc }) => [1, 3].every((i) => run.program.at(pc + i)?.form.mnemonic === 'movw');
    const first = dots.findIndex((dot, n) => isPlacing(dot) && dots[n + 1].pc === dot.pc + 2);
    const { pc } = dots[first];
    const swapped = rerunPatched(run, (flash, lines) => {
      // Each is a MUL and a MOVW.
      flash.set([...flash.slice(pc + 2, pc + 4), ...flash.slice(pc, pc + 2)], pc);
      for (const i of [0, 1, 2, 3]) lines.set(pc + i, run.program.parts.lines.get(pc + (i ^ 2)));
    });
    expect(swapped.matches).toBe(true);
    expect(cells(rhombusFor(swapped).dots)).toEqual(
      cells(dots.toSpliced(first, 2, dots[first + 1], dots[first])),
    );
  });

  test('shows the factors of a dot in registers, and loaded before it', () => {
    const dot = dots.find(({ depth }) => depth === 0);
    const held = bytesInRegisters(rhombus, dot.cycle);
    expect([held.get(`a${dot.i}`), held.get(`b${dot.j}`), held.get('a31')]).toEqual([
      'plain',
      'plain',
      undefined,
    ]);
    expect(bytesInRegisters(rhombus, 0).size).toBe(0);
    expect(rhombus.edges[0].loads[dot.i].filter(({ cycle }) => cycle < dot.cycle)).toHaveLength(2);
  });
});

describe('origins and focus', () => {
  const flow = flowOf(run, rootOf(run));
  const [, a] = rootOf(run).pointers;

  test('an origin appears once its instruction has run, and not before', () => {
    const [load] = flow.loads;
    const register = run.program.at(load.pc).d;
    expect(
      [load.cycle, load.cycle + 2].map((cursor) => formatOrigin(originAt(flow, register, cursor))),
    ).toEqual(['', 'a0']);
  });

  test('a byte of an operand lights the dots that use it, and a line lights only its own', () => {
    const lit = (focus) =>
      flow.multiplications.filter((mul, number) => highlightsMultiplication(focus, mul, number));
    expect(lit(focusOnByte(flow, a + 3, 0))).toHaveLength(8 * 4); // 2³ blocks, a row of each
    expect(lit(focusOnInstruction(run, flow, flow.multiplications[9].pc))).toEqual([flow.multiplications[9]]);
  });
});

describe('the Karatsuba tree', () => {
  test.each([
    ['p256/mul/rsr', 40, 432],
    ['p256/mul/karatsuba', 40, 432],
    ['p256/sqr/rsr', 13, 324],
    ['p256/sqr/karatsuba', 13, 324],
    ['p256/mul/montgomery', 40, 432],
    ['p192/mul/rsr', 13, 324],
    ['opf192/mul/karatsuba', 13, 324 + 2 * 24],
    ['mp224/mul/karatsuba', 13, 441],
    ['mp160/sqr/karatsuba', 4, 165],
  ])('of %s has %i nodes, each with the reference’s value and sign', async (id, count, muls) => {
    const { root, t } = treeFor(await runOf(id));
    const nodes = nodesOf(root);
    expect([nodes.length, root.muls]).toEqual([count, muls]);
    expect(nodes.slice(1).map(({ value }) => value.firstWrong)).toEqual(Array(count - 1).fill(-1));
    expect(nodes.every(agrees)).toBe(true);
    expect((t ?? root.value).firstWrong).toBe(-1);
  });

  test('shows M added when one difference is negative', async () => {
    expect(treeFor(await runPreset('p256/mul/rsr', 'M is added')).root.children[2].sign).toEqual({
      found: '+',
      expected: '+',
      cycle: expect.any(Number),
    });
  });

  test('marks the first byte that a broken kernel gets wrong, and only in the parts that it corrupts', () => {
    const { pc } = flowOf(run, rootOf(run)).values.get('L.L.L')[3];
    const { root, t } = treeFor(rerunPatched(run, (flash) => (flash[pc] = 0)));
    const wrong = nodesOf(root).filter((node) => !agrees(node));
    expect(wrong.find(({ path }) => path === 'L').value.firstWrong).toBe(3);
    expect(wrong.every(({ path }) => path.startsWith('L'))).toBe(true);
    expect(t.firstWrong).toBeGreaterThanOrEqual(0);
  });
});
