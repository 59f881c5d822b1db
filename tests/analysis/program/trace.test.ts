import { describe, expect, it } from 'vitest';
import { bitReadsOf, passesOf } from '../../../web/analysis/program/events';
import { lineCostsOf, operationCountsOf } from '../../../web/analysis/program/line-costs';
import { TRACE_LIMITS, traceOf } from '../../../web/analysis/program/trace';
import { infoOf } from '../../../web/analysis/program/values';
import { variablesAt } from '../../../web/analysis/program/variables';
import { sum } from '../../../web/lib/collections';
import { programWork, runOf } from '../../support/programs';

const plain = (value) => (value.items ? value.items.map(plain) : value.value);

const valuesAt = (run, cycle) =>
  variablesAt(run, cycle).map(({ variables }) =>
    Object.fromEntries(variables.map(({ name, value }) => [name, plain(value)])),
  );

const POWERS = `def cube(u):
    v = u * u
    return v * u

def f(a, b):
    t = a
    for i in range(3):
        t = cube(t) + b
    pair = (t, -2)
    return t
`;

describe('the trace of a curve program', () => {
  it.each(['toy', 'p256'])(
    'gives mathematical values on %s, also of variables that are dead',
    async (curve) => {
      const run = await runOf(programWork(POWERS, `${curve}/mul`));
      const { p } = run.kernel.family;
      const { a, b } = run.inputs.values;
      const passes = passesOf(run, infoOf(run).loops[0]);
      let t = a;
      expect(passes).toHaveLength(3);
      passes.forEach(({ end, isComplete }, i) => {
        t = (t ** 3n + b) % p;
        expect([isComplete, valuesAt(run, end)]).toEqual([true, [{ a, b, t, i: BigInt(i) }]]);
      });
      expect(valuesAt(run, run.cycles)).toEqual([{ a, b, t, i: 2n, pair: [t, -2n] }]);
    },
  );

  it('starts each call of a function without the variables of the call before', async () => {
    const run = await runOf(programWork(POWERS, 'toy/mul'));
    const { start } = infoOf(run).functions[1];
    const second = run.recording.calls.filter(({ target }) => target === start)[1];
    expect(Object.keys(valuesAt(run, second.start + 4)[1])).toEqual(['u']);
    expect(Object.keys(valuesAt(run, second.end - 1)[1])).toEqual(['u', 'v']);
  });

  it('sees an entry that another function stores in a list', async () => {
    const text =
      'def put(U, v):\n    U[1] = v\n    return v\ndef f(a, b):\n    T = [a, a]\n    return put(T, b)\n';
    const run = await runOf(programWork(text, 'toy/mul'));
    const { a, b } = run.inputs.values;
    expect(valuesAt(run, run.cycles)[0].T).toEqual([a, b]);
  });

  it('has the index and the result of each read of bits', async () => {
    const text =
      'def f(k, x, y):\n    for i in range(0, 6, 2):\n        d = bits(k, i, 2)\n    return x, y\n';
    const run = await runOf(programWork(text));
    const { k } = run.inputs.values;
    expect(bitReadsOf(run).map(({ scalar, index, result }) => [scalar, index, result])).toEqual(
      [0, 2, 4].map((i) => [k, i, (Number(k) >> i) & 3]),
    );
  });

  it('goes up to a trap, with the frames that were open', async () => {
    const text =
      'def g(T, i):\n    return T[i]\ndef f(a, b):\n    T = [a, b]\n    for i in range(4):\n        a = g(T, i)\n    return a\n';
    const run = await runOf(programWork(text, 'toy/mul'));
    expect(run.trap).toMatch(/outside the list/);
    expect(valuesAt(run, run.cycles).map(({ i }) => i)).toEqual([2n, 2n]);
    expect(passesOf(run, infoOf(run).loops[0]).map(({ isComplete }) => isComplete)).toEqual([
      true,
      true,
      false,
    ]);
  });

  it('stops at its limit, and then gives no stale value', async () => {
    const text =
      'def f(a, b):\n    for i in range(400):\n        for j in range(400):\n            n = j\n    return a\n';
    const run = await runOf(programWork(text, 'toy/mul'));
    const { cycles, stopsAt } = traceOf(run);
    expect(cycles).toHaveLength(TRACE_LIMITS.events);
    expect(valuesAt(run, stopsAt - 1)[0]).toHaveProperty('n');
    expect(valuesAt(run, stopsAt)).toEqual([{}]);
    expect(lineCostsOf(run).find(({ line }) => line === 4).executions).toBe(400 * 400);
  });
});

describe('the cost of each line', () => {
  it('includes the functions that the line calls, and the lines’ own cycles add up to the run', async () => {
    const run = await runOf(programWork(POWERS, 'toy/mul'));
    const costs = lineCostsOf(run);
    const at = (line) => costs.find((cost) => cost.line === line);
    expect([2, 5, 7, 8].map((line) => at(line).executions)).toEqual([3, 1, 3, 3]);
    expect(at(2).operations).toEqual({ M: 0, S: 3, A: 0, I: 0 });
    expect(at(8).operations).toEqual({ M: 3, S: 3, A: 3, I: 0 });
    expect(operationCountsOf(run)).toEqual(at(8).operations);
    expect(at(8).cycles).toBe(at(8).ownCycles + sum([2, 3].map((line) => at(line).cycles)));
    const callCycles = run.program.at(run.recording.calls[0].site).form.cycles;
    expect(sum(costs.map(({ ownCycles }) => ownCycles))).toBe(run.cycles - callCycles);
  });
});
