import { describe, expect, it } from 'vitest';
import {
  breakpointAt,
  breakpointPcsOf,
  resolveBreakpoints,
} from '../../../web/analysis/debugger/breakpoints';
import { costLabelsOf, lineTableOf } from '../../../web/analysis/program/line-table';
import { fieldOperationAt, stepByLine } from '../../../web/analysis/program/stepping';
import { traceOf } from '../../../web/analysis/program/trace';
import { infoOf } from '../../../web/analysis/program/values';
import { frameRowsAt, numberText, storedFormOf } from '../../../web/analysis/program/variable-rows';
import { breakpointsAfterEdit } from '../../../web/lab/breakpoints';
import { withText } from '../../support/lab';
import { programWork, runOf } from '../../support/programs';

const TEXT = `def twice(u):
    v = u + u
    return v

def f(a, b):
    T = [a, a]; n = twice(3)
    for i in range(2):
        a = twice(a) * b
    T[1] = T[0] + 1
    return a
`;

const run = await runOf(programWork(TEXT, 'toy/mul'));

const framesAt = (cursor, of = run) => frameRowsAt(of, cursor, of.timeline.stateAt(cursor).pc);

/** The lines of the open frames, outermost first, and a star inside a field operation. */
const placeAt = (cursor) =>
  framesAt(cursor)
    .map(({ line }) => line)
    .reverse()
    .join('>') + (fieldOperationAt(run, cursor) ? '*' : '');

function stopsOf(kind, from, direction) {
  const stops = [];
  for (let at = stepByLine(run, from, kind, direction); at > 0 && at < run.cycles;) {
    stops.push(at);
    at = stepByLine(run, at, kind, direction);
  }
  return stops;
}

const INTO = stopsOf('into', 0, 1);

describe('stepping by line', () => {
  it('steps over calls, and visits the same places backwards', () => {
    const stops = stopsOf('line', 0, 1);
    expect(stops.map(placeAt).join(' ')).toBe('6 7 8 7 8 7 9 10');
    expect(stopsOf('line', run.cycles, -1)).toEqual(stops.toReversed());
  });

  it('steps into a function, and then into the field operations', () => {
    const pass = '8 8>2 8>2* 8>3 8* 7';
    expect(INTO.map(placeAt).join(' ')).toBe(`6 6>2 6>3 7 ${pass} ${pass} 9 9* 10`);
    expect(stopsOf('into', run.cycles, -1)).toEqual(INTO.toReversed());
  });

  it('leaves a function at its end, and backwards at its start', () => {
    const inside = INTO.find((cycle) => placeAt(cycle) === '8>2*');
    expect(stopsOf('line', inside, 1).slice(0, 3).map(placeAt)).toEqual(['8>3', '7', '8']);
    expect(stopsOf('line', inside, -1).slice(0, 3).map(placeAt)).toEqual(['8>2', '8', '7']);
  });

  it('goes back from a trap to the start of the line that trapped', async () => {
    const text =
      'def g(T, i):\n    return T[i]\ndef f(a, b):\n    for i in range(4):\n        a = g([a, b], i)\n    return a\n';
    const trapped = await runOf(programWork(text, 'toy/mul'));
    const cursor = stepByLine(trapped, trapped.cycles, 'line', -1);
    expect(framesAt(cursor, trapped).map(({ line }) => line)).toEqual([2, 5]);
  });

  it('does not leap over the part of a run that the trace lacks', async () => {
    const text =
      'def f(a, b):\n    for i in range(400):\n        for j in range(400):\n            n = j\n    return a\n';
    const long = await runOf(programWork(text, 'toy/mul'));
    const { stopsAt } = traceOf(long);
    expect(stepByLine(long, stopsAt - 1, 'line', 1)).toBe(stopsAt);
    expect(stepByLine(long, stopsAt, 'into', 1)).toBe(stopsAt);
    expect(stepByLine(long, long.cycles, 'line', -1)).toBe(stopsAt);
  });
});

describe('a breakpoint at a line', () => {
  const hitsOf = (line) => {
    const stops = { breakpoints: breakpointPcsOf(run, [`line:${line}`]), watchpoints: [] };
    const after = (cycle) => run.timeline.findStop(cycle, 1, stops, { engine: 'wasm' });
    const hits = [];
    for (let at = after(0); at !== undefined; at = after(at)) hits.push(placeAt(at));
    return hits;
  };

  it('stops once for each execution, in every compiled copy of its function', () => {
    expect(infoOf(run).functions.filter(({ name }) => name === 'twice')).toHaveLength(2);
    expect([2, 6, 7, 8].map(hitsOf)).toEqual([['6>2', '8>2', '8>2'], ['6'], ['7', '7', '7'], ['8', '8']]);
  });

  it('is what a statement’s first instruction gets, and is unknown on a line without code', () => {
    const { pc, line } = infoOf(run).statements[0];
    expect([pc, pc + 1].map((one) => breakpointAt(run, one))).toEqual([
      `line:${line}`,
      run.program.nameOfCode(pc + 1),
    ]);
    expect(resolveBreakpoints(run.program, ['line:8', 'line:4'], infoOf(run))).toEqual({
      found: ['line:8'],
      unknown: ['line:4'],
    });
  });

  it('moves with its line, also through a text that does not build', () => {
    const work = { ...programWork(TEXT), breakpoints: ['line:2', 'line:8', 'f+4'] };
    const after = (text) => breakpointsAfterEdit(work, withText(work, text).source);
    expect(after(TEXT.replace('def f', '(((\n\ndef f'))).toEqual(['line:2', 'line:10', 'f+4']);
    expect(after(TEXT.replace('    return v\n', ''))).toEqual(['line:2', 'line:7', 'f+4']);
  });
});

describe('the rows of variables', () => {
  const changedAt = (cursor) =>
    framesAt(cursor)[0].variables.flatMap(({ rows }) =>
      rows.filter((row) => row.isChanged).map(({ name }) => name),
    );

  it('marks what the last statement assigned, and of a list only the entry that differs', () => {
    const stops = stopsOf('line', 0, 1);
    expect(stops.map(changedAt)).toEqual([['a', 'b'], ['n'], ['i'], ['a'], ['i'], ['a'], ['a'], ['T[1]']]);
  });

  it('gives the mathematical value, and the stored form beside it', async () => {
    const text = 'def f(a, b):\n    u = a - a - 3\n    return u\n';
    const large = await runOf(programWork(text, 'p256/mul'));
    const { p } = large.kernel.family;
    const [a, , u] = framesAt(large.cycles, large)[0].variables.map(({ rows }) => rows[0]);
    expect([a, u].map((row) => numberText(large, row))).toEqual([
      `0x${large.inputs.values.a.toString(16)}`,
      'p − 3',
    ]);
    const { how, hex } = storedFormOf(large, u);
    expect(how).toContain('v·2^128 mod p');
    expect(BigInt(hex) % p).toBe(((p - 3n) << 128n) % p);
  });
});

it('gives a line’s cost for one execution and in total', () => {
  const [each, total] = [false, true].map((isTotal) =>
    costLabelsOf(run, isTotal).find(({ line }) => line === 8),
  );
  const [start, end] = stopsOf('line', 0, 1).slice(2);
  expect([each.text, total.text]).toEqual([`1M 1A · ${end - start}`, `2M 2A · ${2 * (end - start)}`]);
  expect(
    lineTableOf(run)
      .rows.find(([line]) => line === 8)
      .at(-1),
  ).toBe('a = twice(a) * b');
});
