import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { list, prove, run, RunError, verify } from '../library';
import { SMALL_WORK } from '../web/lab/starts';
import { cli } from './support/cli';
import { smallWith, textOf } from './support/lab';
import { scratchFolder } from './support/scratch';

const folder = scratchFolder();

function written(name, work) {
  writeFileSync(join(folder, name), textOf(work));
  return join(folder, name);
}

const SMALL = written('small.S', SMALL_WORK);
const printed = async (line) => JSON.parse((await cli(`${line} --json`)).out);

test('list gives what the command prints, in a copy that the caller may change', async () => {
  (await list())[0].leaks.branches = 99;
  expect(await list()).toEqual(await printed('list'));
});

test('run takes numbers and text, and gives numbers', async () => {
  const { cycles } = await printed('run p256/mul/rsr');
  expect(await run('p256/mul/rsr', { a: 6n, b: 7n })).toMatchObject({
    outputs: { r: 42n },
    cycles,
    reference: 'match',
  });
  expect((await run('p256/mul/rsr', { a: 'p-1', b: 'p-2' })).outputs).toEqual({ r: 2n });
  expect((await run('p256/mul/rsr', { a: 1n << 128n, b: 7n }, { raw: true })).outputs).toEqual({ r: 7n });
});

test('run takes a seed and a modulus, as the command does', async () => {
  const { outputs, params } = await run(
    'opf/mul/fips',
    {},
    { seed: 5, bits: 96, u: 60_000, engine: 'avr8js' },
  );
  const answer = await printed('run opf/mul/fips --seed 5 --bits 96 --u 60000');
  expect({ r: outputs.r, params }).toEqual({
    r: BigInt(`0x${answer.outputs.r}`),
    params: { bits: 96, u: 60_000 },
  });
});

test('verify gives the command’s report, and a work that it saves can be run', async () => {
  const save = join(folder, 'small.avrlab.json');
  expect(await verify(SMALL, { as: 'mp32/mul', save })).toEqual(
    await printed(`verify ${SMALL} --as mp32/mul`),
  );
  expect((await run(save, { a: 6n, b: 7n })).outputs).toEqual({ r: 42n });
  const wrong = written('wrong.S', smallWith('adc  SUM2, ZERO', ''));
  expect((await verify([wrong], { as: 'mp32/mul' })).verdict).toBe('wrong');
});

test('prove gives the command’s report, for an id and for a file', async () => {
  const report = await prove('opf/add/masked', { bits: 64 });
  expect(report.proof).toBe('proved');
  expect(report).toEqual({
    ...(await printed('prove opf/add/masked --bits 64')),
    milliseconds: expect.any(Number),
  });
  const save = join(folder, 'refuted.avrlab.json');
  const wrong = written('refuted.S', smallWith('adc  SUM2, ZERO', ''));
  const { inputs, raw } = (await prove(wrong, { as: 'mp32/mul', save })).counterexample;
  expect((await run(save, inputs, { raw })).reference).toBe('mismatch');
});

test.each([
  [() => prove('p256/inv/fermat'), 'bad-request', 'Inversions are only tested'],
  [() => prove('p256/mul/rsr', { proofSeconds: '5' }), 'bad-request', 'a number of seconds'],
  [() => run('nothing'), 'bad-request', 'no kernel called "nothing"'],
  [() => run('p256/mul/rsr', { a: 6 }), 'bad-request', 'a must be a bigint'],
  [() => run('p256/mul/rsr', { a: -1n }), 'bad-request', 'a must not be negative'],
  [() => run('p256/mul/rsr', { q: 1n }), 'bad-request', 'has no input "q"'],
  [() => run('p256/mul/rsr', { a: 1n << 256n }), 'refused', 'does not fit'],
  [() => run('p256/mul/rsr', {}, { seed: 0.5 }), 'bad-request', 'the seed must be a whole number'],
  [() => run('p256/mul/rsr', {}, { engine: 'fast' }), 'bad-request', 'no engine called "fast"'],
  [() => run('p256/ecdh/window', { k: 0n }), 'refused', 'k must be between 1 and n-1'],
  [() => verify(SMALL), 'bad-request', 'say what the kernel computes'],
  [() => verify(SMALL, { as: 'mp32/mul', byteorder: 'big' }), 'bad-request', 'byteorder'],
  [() => verify(SMALL, { as: 'mp32/mul', byteOrder: 'middle' }), 'bad-request', 'byteOrder'],
  [() => verify(SMALL, { as: 'mp32/mul', chip: 'attiny85' }), 'bad-request', 'no chip called "attiny85"'],
  [() => verify(SMALL, { as: 'mp32/mul', args: 'a,b' }), 'bad-request', 'no argument holds the output r'],
])('every error is a RunError that names its cause: %#', async (call, code, message) => {
  const error = await call().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(RunError);
  expect(error).toMatchObject({ code, message: expect.stringContaining(message) });
});
