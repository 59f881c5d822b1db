import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { groupFindings, locateFindings } from '../../../web/analysis/leaks/findings';
import { trackSecrets } from '../../../web/analysis/leaks/tracking';
import { callingPcOf, ownLineOf } from '../../../web/analysis/program/lines';
import { infoOf } from '../../../web/analysis/program/values';
import { Machine } from '../../../web/avr/sim/machine';
import { workText } from '../../../web/lab/work';
import { withProgramLine } from '../../../web/run/calling-line';
import { observe, seek } from '../../../web/run/replay';
import { cli } from '../../support/cli';
import { programWork, runOf } from '../../support/programs';
import { scratchFolder } from '../../support/scratch';

/** It is a right product, which leaks whether a is b by two indices and a branch. */
const LEAKY = `def pick(T, d):
    return T[d]

def f(a, b):
    T = [a, a]
    d = a == b
    u = pick(T, d)
    v = T[1 - d]
    if d:
        u = v
    return u * b
`;

function saved(name, work) {
  const path = join(folder, name);
  writeFileSync(path, workText(work));
  return path;
}

const folder = scratchFolder();
const PATH = saved('leaky.avrlab.json', programWork(LEAKY, 'toy/mul'));
const answerTo = async (line) => JSON.parse((await cli(`${line} --json`)).out);

describe('a leak in a curve program', () => {
  it('is blamed on each line that calls the leaking routine', async () => {
    const run = await runOf(programWork(LEAKY, 'toy/mul'));
    const groups = groupFindings(run, locateFindings(run, trackSecrets(run).addresses));
    expect(groups.map(({ name, source }) => [name, source])).toEqual([
      ['test.py:2', 'return T[d]'],
      ['test.py:8', 'v = T[1 - d]'],
    ]);
    expect(groups[0].findings[0].at).toMatch(/^element_copy/);
    expect(groups[1].findings[0].pc).toBe(groups[0].findings[0].pc);
  });

  it('has its lines in the verdict and in "leaks"', async () => {
    const { secretBranches, secretAddresses } = await answerTo(`verify ${PATH} --budget 1000000`);
    expect([secretBranches, secretAddresses].map((list) => list.map(({ at }) => at))).toEqual([
      ['test.py:9'],
      ['test.py:2', 'test.py:8'],
    ]);
    expect((await cli(`verify ${PATH} --budget 1000000`)).out).toMatch(
      /On 2 lines, an address[^]*test\.py:2,\s+test\.py:8/,
    );
    expect((await cli(`leaks ${PATH}`)).out).toMatch(/test\.py:8 .* v = T\[1 - d\]/);
    expect((await answerTo(`leaks ${PATH}`)).addresses.map(({ line }) => line)).toEqual([2, 8]);
  });
});

describe('a curve program that stops', () => {
  it.each(['atmega128', 'atmega2560'])(
    'has the same line by its stack as by its recording, on the %s',
    async (chip) => {
      const work = programWork(
        'def g(u):\n    return u * u\ndef f(a, b):\n    t = g(a)\n    return t + b\n',
        'p192/mul',
        {
          fieldKernels: 'fast',
        },
      );
      const run = await runOf({ ...work, source: { ...work.source, chip } });
      const lines = new Set();
      const before = (machine) => {
        const { pc, cycle } = machine;
        const line = ownLineOf(run, callingPcOf(run, pc, cycle) ?? pc);
        lines.add(`${line} ${withProgramLine('', machine, infoOf(run))}`);
      };
      observe(
        seek(new Machine(run.program), run.recording, run.recording.calls[1].start),
        { before },
        run.cycles,
      );
      expect([...lines].sort()).toEqual([2, 4, 5].map((line) => `${line} test.py:${line}: `));
    },
  );

  it('names the calling line when its limit of cycles ends inside a field kernel', async () => {
    const text = 'def f(a, b):\n    for i in range(2 * (a == a)):\n        b = 1 / b\n    return b\n';
    const path = saved('slow.avrlab.json', programWork(text, 'p256/mul', { maxCycles: 150_000 }));
    const { failure } = await answerTo(`verify ${path}`);
    expect(failure.message).toMatch(/test\.py:3: it has not returned .*\(p256_/);
    expect(failure.fault.at).toBe('test.py:3');
  });
});

it('"profile" gives the cost of each line', async () => {
  const { lines, operations } = await answerTo(`profile ${PATH}`);
  expect(lines.at(-1)).toMatchObject({
    line: 11,
    executions: 1,
    operations: { M: 1 },
    source: 'return u * b',
  });
  expect(operations).toMatchObject({ M: 1, S: 0, I: 0 });
  expect((await cli(`profile ${PATH}`)).out).toMatch(/^ +11 +1 .* 1M .* return u \* b$/m);
});
