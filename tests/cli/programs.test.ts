import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../../library';
import { cli } from '../support/cli';
import { textOf } from '../support/lab';
import { fromShelf } from '../support/programs';
import { scratchFolder } from '../support/scratch';

const folder = scratchFolder();

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const LEAKY = saved('leaky.py', textOf(fromShelf('double-and-add')));
const ALWAYS = saved('always.py', textOf(fromShelf('add-always')));
const TOY = '--as toy/smul';

const jsonOf = async (line) => JSON.parse((await cli(`${line} --json`)).out);

test('verify names the line that leaks, and saves a work that keeps the program and its field kernels', async () => {
  const work = join(folder, 'leaky.avrlab.json');
  const report = await jsonOf(`verify ${LEAKY} ${TOY} --field-kernels byte --budget 1000000 --save ${work}`);
  expect(report).toMatchObject({ verdict: 'right', symbol: 'smul', secretBranches: [{ at: 'leaky.py:8' }] });
  expect(JSON.parse(readFileSync(work, 'utf8'))).toMatchObject({
    source: { kind: 'program' },
    description: { fieldKernels: 'byte' },
  });
  expect((await jsonOf(`run ${work}`)).cycles).toBe(report.cycles);
});

test('each command takes a program in place of an id', async () => {
  const [ran, profiled] = [
    await jsonOf(`run ${LEAKY} ${TOY} k=1`),
    await jsonOf(`profile ${LEAKY} ${TOY} k=1`),
  ];
  expect(ran.outputs).toEqual({ x: '02', y: '04' });
  expect(profiled.cycles).toBe(ran.cycles);
  expect((await run(LEAKY, { k: 1n }, { as: 'toy/smul' })).cycles).toBe(ran.cycles);
  expect((await cli(`leaks ${LEAKY} ${TOY}`)).out).toContain('leaky.py:8');
  expect((await cli(`compare ${LEAKY} ${ALWAYS} ${TOY}`)).out).toMatch(/leaky\.py[^]*always\.py/);
  expect((await cli(`export ${ALWAYS} ${TOY} --out ${folder}`)).status).toBe(0);
  expect(readFileSync(join(folder, 'smul.S'), 'utf8')).toContain('; 7: X, Y, Z = dbl(X, Y, Z)');
});

test.each([
  [`run ${LEAKY}`, /say what .*leaky\.py computes/],
  [`run p256/mul/rsr ${TOY}`, /--as describes a curve program, and no \.py file is named/],
  [`verify ${LEAKY} ${TOY} -D A`, /leaky\.py is a curve program, so -D cannot change it/],
  [`verify ${LEAKY} ${ALWAYS} ${TOY}`, /are two programs; open one at a time/],
  [`verify ${LEAKY} ${TOY} --symbol nothing`, /there is no function called "nothing"; there are smul/],
  [
    `verify ${saved('bad.py', 'def f(k, x, y):\n    while k: pass')} ${TOY}`,
    /^avr-ecc: bad\.py:2: while is not/,
  ],
  [
    `verify public/firmware/p192.elf --symbol p192_mul_coc --as p192/mul --field-kernels coc`,
    /only a curve program takes/,
  ],
])('%s is bad input', async (line, message) => {
  expect(await cli(line)).toMatchObject({ status: 2, err: expect.stringMatching(message) });
});
