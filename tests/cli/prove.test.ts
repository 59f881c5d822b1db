import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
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

const answerTo = async (line, input) => JSON.parse((await cli(line, input)).out);

const SMALL = written('small.S', textOf(SMALL_WORK));
const WRONG = written('wrong.avrlab.json', workText(smallWith('adc  SUM2, ZERO', '')));

/** Right, but no proof fits in the time. */
const HURRIED =
  'public/firmware/mp256-mul-karatsuba.elf --symbol mp256_mul_karatsuba --as mp256/mul --proof-seconds 0.001';

/** The small product, with its lowest byte spoilt if a is 5a3c96e1. */
const NEEDLE = written(
  'needle.S',
  textOf(
    smallWith(
      'st   X, SUM0',
      `st X, SUM0 $ ldd r24, Z+0 $ cpi r24, 0xe1 $ brne 1f $ ldd r24, Z+1 $ cpi r24, 0x96 $ brne 1f
       ldd r24, Z+2 $ cpi r24, 0x3c $ brne 1f $ ldd r24, Z+3 $ cpi r24, 0x5a $ brne 1f
       com SUM0 $ st X, SUM0
1:`,
    ),
  ),
);

describe('prove', () => {
  test('takes an id, and gives status 0 with the claim', async () => {
    const { status, out } = await cli('prove mp32/mul/karatsuba');
    expect(status).toBe(0);
    expect(out).toMatch(/^ok +Proved for all inputs\.\n.*a and b below 2\^32, r = a·b/m);
  });

  test('takes the modulus of a variable-length kernel', async () => {
    expect(await answerTo('prove opf/add/masked --bits 64 --u 40000 --json')).toMatchObject({
      kernel: 'opf/add/masked',
      params: { bits: 64, u: 40_000 },
      proof: 'proved',
      claim: expect.stringContaining('2^64'),
    });
  });

  test('takes a file, and gives each dropped carry with its line and reason', async () => {
    const { droppedCarries, ...rest } = await answerTo(`prove ${SMALL} --as mp32/mul --json`);
    expect(rest).toMatchObject({ as: 'mp32/mul', symbol: 'multiply', proof: 'proved' });
    expect(droppedCarries).toContainEqual({
      at: expect.stringMatching(/^small\.S:\d+$/),
      address: expect.any(Number),
      status: 'zero',
      reason: expect.stringMatching(/\w/),
      partners: [],
    });
    const { out } = await cli(`prove ${SMALL} --as mp32/mul --carries`);
    expect(out.match(/small\.S:\d+, always 0: /g)).toHaveLength(droppedCarries.length);
  });

  test('refutes a wrong work with an input that batch and run confirm', async () => {
    const { proof, counterexample } = await answerTo(`prove ${WRONG} --json`);
    expect({ proof, at: counterexample.droppedCarry.at }).toEqual({
      proof: 'refuted',
      at: expect.stringMatching(/^multiply\.S:/),
    });
    const { inputs, raw } = counterexample;
    expect((await answerTo('batch', JSON.stringify({ kernel: WRONG, inputs, raw }))).reference).toBe(
      'mismatch',
    );

    const { status, out } = await cli(`prove ${WRONG}`);
    expect(status).toBe(1);
    expect((await cli(/avr-ecc (run .*)/.exec(out)[1])).out).toMatch(/^reference mismatch$/m);
  });

  test('does not offer to run a work that it has described anew', async () => {
    expect((await cli(`prove ${WRONG} --as mp32/sqr`)).out).toMatch(/add --save WORK.*\n.*run WORK a=/);
  });

  test('suggests the description that a refuted kernel fits', async () => {
    const line = 'prove public/firmware/p256-rsr.elf --symbol p256_sqr_rsr --as mod256/sqr';
    expect((await cli(`${line} --modulus 2^256-2^224+2^192+2^96-1`)).out).toContain('Try --shift 128');
  });

  test('runs your own vectors', async () => {
    const vectors = written('vectors.txt', 'a=5a3c96e1 b=1\n');
    expect(await answerTo(`prove ${NEEDLE} --as mp32/mul --vectors ${vectors} --json`)).toMatchObject({
      proof: 'refuted',
      counterexample: { kind: 'own' },
    });
  });

  test('gives status 1 and the obstacle if its time runs out', async () => {
    const { status, out } = await cli(`prove ${HURRIED} --json`);
    expect({ status, ...JSON.parse(out) }).toMatchObject({
      status: 1,
      proof: 'open',
      obstacle: { message: expect.stringContaining('seconds') },
    });
  });

  test.each([
    ['prove', 'name a kernel'],
    ['prove p256/mul/none', 'no kernel called "p256/mul/none"'],
    ['prove p256/inv/fermat', 'Inversions are only tested'],
    ['prove gf167/mul/comb', 'binary and extension fields is only tested'],
    ['prove p256/smul/window', 'Operations on curves are only tested'],
    ['prove p256/mul/rsr p256/sqr/rsr', 'one kernel at a time'],
    ['prove p256/mul/rsr --shift 0', 'is built in'],
    ['prove p256/mul/rsr --bits 64', 'has a fixed size'],
    [`prove ${SMALL}`, 'say what the kernel computes'],
    [`prove ${SMALL} --as mp32/mul --bits 64`, 'take bits and u'],
    [`prove ${folder}/none.S --as mp32/mul`, 'there is no such file'],
    ['prove p256/mul/rsr --proof-seconds 0', 'a number of seconds above 0'],
    ['prove p256/mul/rsr --proof-seconds soon', 'a number of seconds above 0'],
  ])('bad input gets status 2, and its cause: %#', async (line, message) => {
    expect(await cli(line)).toMatchObject({ status: 2, out: '', err: expect.stringContaining(message) });
  });
});

describe('verify', () => {
  test('says that a pass is proved', async () => {
    expect((await cli(`verify ${SMALL} --as mp32/mul`)).out).toMatch(
      /^ok +Proved for all inputs\. For all a/m,
    );
    expect(await answerTo(`verify ${SMALL} --as mp32/mul --json`)).toMatchObject({
      verdict: 'right',
      proof: 'proved',
    });
  });

  test('fails a kernel that only the proof refutes', async () => {
    const line = `verify ${NEEDLE} --as mp32/mul --budget 100000`;
    expect((await cli(`${line} --no-proof`)).status).toBe(0);
    const { status, out } = await cli(`${line} --json`);
    expect({ status, ...JSON.parse(out) }).toMatchObject({
      status: 1,
      verdict: 'wrong',
      proof: 'refuted',
      failure: { inputs: { a: '5a3c96e1' } },
    });
  });

  test.each([
    [`${SMALL} --as mp32/mul --no-proof`, 'The proof was skipped', undefined],
    [HURRIED, 'The proof stayed open', 'open'],
    ['public/firmware/gf167.elf --symbol gf167_add_xor --as gf167/add', 'Arithmetic in binary', undefined],
  ])('says that a pass is only tested, and why: %#', async (words, reason, proof) => {
    const line = `verify ${words} --budget 1000000`;
    expect(await cli(line)).toMatchObject({
      status: 0,
      out: expect.stringContaining(`Tested, not proved. ${reason}`),
    });
    expect((await answerTo(`${line} --json`)).proof).toBe(proof);
  });
});

describe('the catalogue’s outcome', () => {
  test('is in the list', async () => {
    const { out } = await cli('list');
    expect(out).toMatch(/^p256\/mul\/rsr .* proved /m);
    expect(out).toMatch(/^p256\/inv\/fermat .* tested /m);
  });

  test('is in a comparison, where a work gets a proof of its own', async () => {
    const work = written('small.avrlab.json', workText(SMALL_WORK));
    expect((await cli(`compare ${work} mp32/mul/karatsuba`)).out).toMatch(/^proof +proved +proved$/m);
  });

  test('does not pass to another modulus', async () => {
    const proofWith = async (flags) => (await answerTo(`compare opf/add/masked ${flags} --json`))[0].proof;
    expect([
      await proofWith('--bits 160'),
      await proofWith('--bits 192'),
      await proofWith('--u 40000'),
    ]).toEqual(['proved', undefined, undefined]);
  });
});
