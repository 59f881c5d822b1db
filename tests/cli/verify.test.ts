import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SMALL_WORK } from '../../web/lab/starts';
import { workText } from '../../web/lab/work';
import { cli } from '../support/cli';
import { smallWith, textOf } from '../support/lab';
import { scratchFolder } from '../support/scratch';

const folder = scratchFolder();

function written(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const SMALL = written('small.S', textOf(SMALL_WORK));

test('a right kernel gets status 0, and its figures beside those of the fastest', async () => {
  const { status, out } = await cli(`verify ${SMALL} --symbol multiply --as mp32/mul`);
  expect(status).toBe(0);
  expect(out).toMatch(/^ok +Right on 2,0\d\d inputs/m);
  expect(out).toMatch(/Your kernel +205 +276 +4\nmp32\/mul\/operand-caching /);
});

test('a wrong kernel gets status 1, with the inputs, the byte and the line', async () => {
  const path = written('wrong.S', textOf(smallWith('adc  SUM2, ZERO', '')));
  const { status, out } = await cli(`verify ${path} --as mp32/mul`);
  expect(status).toBe(1);
  expect(out).toMatch(
    /WRONG +The first wrong byte is r\[\d\].*\n.*last written at wrong\.S:\d+.*\n.*dropped.*wrong\.S:\d+.*\n.*simplified.*\n +a = [\da-f]{8}/,
  );
  expect(JSON.parse((await cli(`verify ${path} --as mp32/mul --json --seed 7`)).out)).toMatchObject({
    symbol: 'multiply',
    as: 'mp32/mul',
    verdict: 'wrong',
    seed: 7,
    failure: {
      inputs: { a: expect.any(String) },
      raw: false,
      wrongByte: { output: 'r', lastWrite: { at: expect.stringMatching(/^wrong.S:/) } },
    },
    breaches: [],
    products: { needed: 16, missing: [], repeated: [] },
    cycles: 189,
    rival: { kernel: 'mp32/mul/operand-caching' },
    secretBranches: [],
  });
});

test('an ABI violation gets status 1 too', async () => {
  const { status, out } = await cli(
    `verify ${written('r1.S', textOf(smallWith('clr  r1 ', '')))} --as mp32/mul`,
  );
  expect(status).toBe(1);
  expect(out).toMatch(/WRONG +r1 must be 0 on return, and is not\. See r1\.S:\d+/);
});

test('a shift and registers are taken from their flags', async () => {
  const line =
    'verify public/firmware/p256-rsr.elf --symbol p256_sqr_rsr --as mod256/sqr --modulus 2^256-2^224+2^192+2^96-1';
  expect(await cli(line)).toMatchObject({ status: 1, out: expect.stringContaining('Try --shift 128') });
  expect(await cli(`${line} --shift 128 --no-proof`)).toMatchObject({
    status: 0,
    out: expect.stringContaining('p256/sqr/rsr'),
  });
  expect((await cli(`verify ${SMALL} --as mp32/mul --registers a=r20,b=22`)).status).toBe(0);
  expect((await cli(`verify ${SMALL} --as mp32/mul --registers r=20,b=24`)).status).toBe(1);
});

test('included files are read from beside the source', async () => {
  mkdirSync(join(folder, 'parts'));
  written('parts/all.inc', '#include "../small.S"');
  expect((await cli(`verify ${written('outer.S', '#include "parts/all.inc"')} --as mp32/mul`)).status).toBe(
    0,
  );
});

test('a work from the Lab brings its own description', async () => {
  const path = written('small.avrlab.json', workText(SMALL_WORK));
  expect([(await cli(`verify ${path}`)).status, (await cli(`verify ${path} --as mp32/sqr`)).status]).toEqual([
    0, 1,
  ]);
});

test.each([
  ['verify', 'name a file'],
  [`verify ${SMALL}`, 'say what the kernel computes'],
  [`verify ${folder}/none.S --as mp32/mul`, 'there is no such file'],
  [`verify ${folder} --as mp32/mul`, 'it is not a file'],
  [`verify ${written('bad.S', 'nop\nldi r1, 1\nfoo')} --as mp32/mul`, /bad\.S:2: ldi needs.*\nbad\.S:3: /],
  [`verify ${written('mul.c', 'int x;')} --as mp32/mul`, 'must be compiled first'],
  [
    'verify public/firmware/p192.elf --as p192/mul',
    /symbol or address must be given; there are .*p192_mul_coc/,
  ],
  [`verify ${SMALL} --as mp32/mul --registers 24`, '--registers takes'],
  [`verify ${SMALL} --as p256/mul --shift x`, 'the shift must be a whole number'],
])('bad input gets status 2, and its cause: %#', async (line, message) => {
  expect(await cli(line)).toMatchObject({ status: 2, out: '', err: expect.stringMatching(message) });
});
