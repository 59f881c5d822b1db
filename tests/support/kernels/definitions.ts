/** What makes each method that method, in terms of the events of a run. */
import { expect } from 'vitest';
import { groupBy, range, sum } from '../../../web/lib/collections';

const only = (events, kind, ...operands) =>
  events.filter(
    (event) => event.kind === kind && (operands.length === 0 || operands.includes(event.operand)),
  );
const mulsOf = (events) => only(events, 'multiply');
const column = ({ i, j }) => i + j;
const keyOf = ({ i, j }) => `${i},${j}`;
const allCells = (n) => range(n).flatMap((i) => range(n).map((j) => ({ i, j })));

const trafficOf = (events) => ({
  operandLoads: only(events, 'load', 'a', 'b').length,
  resultLoads: only(events, 'load', 'r').length,
  stores: only(events, 'store', 'r').length,
});

/** The MULs are in the order of these numbers, the first of which counts most. */
function expectOrder(muls, rank) {
  const order = (p, q) =>
    rank(p)
      .map((value, n) => value - rank(q)[n])
      .find(Boolean) ?? 0;
  expect(muls.map(keyOf).join(' ')).toBe(muls.toSorted(order).map(keyOf).join(' '));
}

/** Every byte product once, of plain bytes. */
function expectCells(muls, cells) {
  expect(muls.every(({ terms }) => terms === 1)).toBe(true);
  expect(muls.map(keyOf).sort().join(' ')).toBe(cells.map(keyOf).sort().join(' '));
}

/** No operand or sum hides in scratch memory. Three pointers may. */
function expectNoSpills(events) {
  const spills = only(events, 'store', 'scratch');
  expect(spills.length).toBeLessThanOrEqual(6);
  expect(spills.filter(({ isData }) => isData)).toEqual([]);
}

function expectSchoolbook(events, n, rank, traffic) {
  expectCells(mulsOf(events), allCells(n));
  expectOrder(mulsOf(events), rank);
  expect(trafficOf(events)).toEqual(traffic);
  expectNoSpills(events);
}

/** A new row begins wherever the column falls. */
function rowsOf(muls) {
  const starts = range(muls.length).filter((n) => n === 0 || column(muls[n]) < column(muls[n - 1]));
  return starts.map((start, n) => muls.slice(start, starts[n + 1]));
}

const heightOf = (row) => Math.max(...[...groupBy(row, column).values()].map(({ length }) => length));

function expectTriangle(events, n) {
  const muls = mulsOf(events);
  expectCells(
    muls,
    allCells(n).filter(({ i, j }) => i >= j),
  );
  expect(muls.filter(({ i, j, doubledAt }) => doubledAt.length !== (i === j ? 0 : 1))).toEqual([]);
}

function expectKaratsuba(events, n, levels, mulsInBlock) {
  // Of the 3^levels blocks, C(levels, k)·2^(levels − k) multiply differences that are k deep.
  const binomial = (k) => range(k).reduce((product, i) => (product * (levels - i)) / (i + 1), 1);
  const expected = range(levels + 1).map((k) => binomial(k) * 2 ** (levels - k) * mulsInBlock(n >> levels));
  const muls = mulsOf(events);
  expect(range(levels + 1).map((k) => muls.filter(({ terms }) => terms === 2 ** k).length)).toEqual(expected);
  expect(muls).toHaveLength(sum(expected));
  expect(trafficOf(events)).toMatchObject({ resultLoads: 0, stores: 2 * n });
}

const DEFINITIONS = {
  'mul/operand-scanning': (events, n) =>
    expectSchoolbook(events, n, ({ i, j }) => [i, j], {
      operandLoads: n * n + n,
      resultLoads: n * n - n,
      stores: n * n + n,
    }),

  'mul/product-scanning': (events, n) =>
    expectSchoolbook(events, n, (mul) => [column(mul)], {
      operandLoads: 2 * n * n,
      resultLoads: 0,
      stores: 2 * n,
    }),

  'mul/hybrid'(events, n, d) {
    const block = (index) => Math.floor(index / d);
    const traffic = { operandLoads: 2 * n * Math.ceil(n / d), resultLoads: 0, stores: 2 * n };
    expectSchoolbook(events, n, ({ i, j }) => [block(i) + block(j), block(i), i], traffic);
  },

  'mul/operand-caching'(events, n, e) {
    const depth = ({ i, j }) => Math.floor(Math.min(i, n - 1 - j) / e);
    // Each row loads the bytes of its two edges, and stores as many. Where e divides n, that is n²/e + n.
    const span = sum(range(Math.ceil(n / e)).map((row) => 2 * (n - row * e)));
    const traffic = { operandLoads: span, resultLoads: span - 2 * n, stores: span };
    expectSchoolbook(events, n, (mul) => [-depth(mul), column(mul)], traffic);
  },

  'mul/coc'(events, n, e) {
    const rows = rowsOf(mulsOf(events));
    expectCells(mulsOf(events), allCells(n));
    expectNoSpills(events);
    expect(rows).toHaveLength(Math.ceil(n / e));
    expect(Math.max(...rows.map(heightOf))).toBe(e);

    // Each row goes on with bytes that the one before left in registers: first B's, and after that A's.
    rows.slice(1).forEach(([first], row) => {
      const between = events.slice(rows[row].at(-1).time, first.time);
      expect(only(between, 'load', row === 0 ? 'b' : 'a')).toEqual([]);
    });
    const corner = n - (rows.length - 1) * e;
    const stores = rows.length === 1 ? 2 * n : (rows.length + 1) * n - e + corner;
    expect(trafficOf(events)).toEqual({
      operandLoads: rows.length * n + corner,
      resultLoads: stores - 2 * n,
      stores,
    });

    // Carry-once: stored bytes come back two at a time, for three additions. A row may have one left over.
    const reloads = only(events, 'load', 'r');
    const pairs = reloads.filter(
      ({ time }) => events[time - 1].kind === 'load' && events[time - 1].operand === 'r',
    );
    expect(reloads.length - 2 * pairs.length).toBeLessThan(rows.length);
    for (const { time } of pairs) {
      const next = events.findIndex((event) => event.time > time && event.kind === 'multiply');
      expect(only(events.slice(time, next), 'add').length).toBeLessThanOrEqual(3);
    }
  },

  'mul/karatsuba': (events, n, levels) => expectKaratsuba(events, n, levels, (m) => m * m),

  'sqr/product-scanning'(events, n) {
    const muls = mulsOf(events);
    expectTriangle(events, n);
    expectOrder(muls, (mul) => [column(mul)]);
    const nextColumn = (mul) => muls.find((other) => column(other) > column(mul))?.time ?? Infinity;
    expect(muls.filter((mul) => mul.doubledAt[0] > nextColumn(mul))).toEqual([]);
    expect(trafficOf(events)).toEqual({ operandLoads: n * n, resultLoads: 0, stores: 2 * n });
    expectNoSpills(events);
  },

  'sqr/lazy-doubling'(events, n, e) {
    const muls = mulsOf(events);
    const cross = muls.slice(0, -n);
    expectTriangle(events, n);
    expect(muls.slice(-n).map(keyOf)).toEqual(range(n).map((i) => `${i},${i}`));
    expect(Math.min(...cross.map(({ doubledAt }) => doubledAt[0]))).toBeGreaterThan(cross.at(-1).time);

    // Operand caching: a row is at most e high, and loads each of its bytes once. The squares load theirs again.
    const rows = rowsOf(cross);
    expect(rows).toHaveLength(Math.ceil((n - 1) / (2 * e - 1)));
    expect(Math.max(...rows.map(heightOf))).toBeLessThanOrEqual(e);
    const cachedBytes = sum(rows.map((row) => new Set(row.flatMap(({ i, j }) => [i, j])).size));
    expect(trafficOf(events)).toEqual({ operandLoads: cachedBytes + n, resultLoads: 0, stores: 2 * n });
  },

  'sqr/karatsuba': (events, n, levels) => expectKaratsuba(events, n, levels, (m) => (m * (m + 1)) / 2),
};

export function expectMethod(name, events, n, setting) {
  expect(events.filter(({ kind }) => ['branch', 'skip', 'jump'].includes(kind))).toEqual([]);
  DEFINITIONS[name](events, n, setting);
}
