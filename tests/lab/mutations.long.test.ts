import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listingOf } from '../../web/analysis/debugger/listing';
import { DescriptionError } from '../../web/catalog/user/error';
import { loadedWork, openFiles } from '../../web/lab/files';
import { packWork, unpackWork } from '../../web/lab/link';
import { SMALL_WORK } from '../../web/lab/starts';
import { workText } from '../../web/lab/work';
import { FormatError } from '../../web/lib/errors';
import { decodeUrl } from '../../web/routes/url';
import saved from '../fixtures/lab-v1.json';
import { SAMPLES } from '../support/avr/assembly-samples';
import { assembled, built, file, flashOf, hexFile, judged, loaded, textOf } from '../support/lab';
import { SEED } from '../support/kernels/operands';
import { DEPTH } from '../support/depth';

/** A few changes to a list of bytes or words: one replaced, a stretch cut out or repeated, or the end cut off. */
function mutated(items, replacement, position = fc.nat(items.length - 1)) {
  const change = fc.tuple(
    fc.constantFrom('replace', 'replace', 'replace', 'replace', 'replace', 'cut', 'repeat', 'end'),
    position,
    fc.integer({ min: 1, max: 8 }),
    replacement,
  );
  return fc.array(change, { minLength: 1, maxLength: 3 }).map((changes) =>
    changes.reduce(
      (all, [how, at, length, item]) => {
        if (how === 'replace') return all.toSpliced(at, 1, item);
        if (how === 'repeat') return all.toSpliced(at, 0, ...all.slice(at, at + length));
        return all.toSpliced(at, how === 'cut' ? length : Infinity);
      },
      [...items],
    ),
  );
}

const BYTE = fc.oneof(fc.constantFrom(0, 1, 0x7f, 0x80, 0xff), fc.nat(255));
const wordsOf = (text) => text.match(/[\w.]+|[^]/g);
const WORD = fc.constantFrom(
  ...new Set(wordsOf(`${SAMPLES.map(([, text]) => text).join('\n')} 99999999999 constructor __proto__ \0`)),
);

/** Each sample gives a result or a clear error. Both must occur, or the samples show nothing. */
async function expectResultOrError(arbitrary, count, attempt) {
  const outcomes = new Set();
  for (const sample of fc.sample(fc.noBias(arbitrary), { seed: SEED, numRuns: count * DEPTH })) {
    try {
      await attempt(sample);
      outcomes.add('result');
    } catch (error) {
      if (!(error instanceof FormatError || error instanceof DescriptionError)) throw error;
      expect(error.message).toMatch(/\w+ \w+ \w+/);
      outcomes.add('error');
    }
  }
  expect([...outcomes].sort()).toEqual(['error', 'result']);
}

async function openAndRun(name, contents, description) {
  const opened = openFiles([file(name, contents)]);
  const { run: userRun } = await built(opened.work ?? { ...loadedWork(opened.source), description });
  listingOf(userRun, userRun.program.parts.functions[0]);
}

test('ELF', async () => {
  const elf = readFileSync('public/firmware/mp32-mul-karatsuba.elf');
  // An ELF file's headers and tables are at its two ends.
  const position = fc.oneof(
    fc.nat(150),
    fc.nat(elf.length - 1),
    fc.nat(2500).map((back) => elf.length - 1 - back),
  );
  const description = { entry: 'mp32_mul_karatsuba', as: 'mp32/mul' };
  await expectResultOrError(mutated(elf, BYTE, position), 120, (bytes) =>
    openAndRun('a.elf', bytes, description),
  );
});

const AS_SMALL = { entry: '0x0', as: 'mp32/mul' };

test('the text of HEX', async () => {
  const text = hexFile([0, flashOf(textOf(SMALL_WORK))]);
  await expectResultOrError(mutated(text, fc.constantFrom(...'0124Ff:\n x')), 300, (signs) =>
    openAndRun('a.hex', signs.join(''), AS_SMALL),
  );
});

test('the code in HEX, which then gets a verdict', async () => {
  const code = mutated(flashOf(textOf(SMALL_WORK)), BYTE, fc.integer({ min: 2, max: 275 }));
  const verdicts = [];
  for (const bytes of fc.sample(fc.noBias(code), { seed: SEED, numRuns: 25 * DEPTH }))
    verdicts.push(await judged(loaded(AS_SMALL, file('a.hex', hexFile([0, bytes])))));
  const failures = verdicts.flatMap(({ results }) => results.failure ?? []);
  expect(failures.filter(({ trap, wrongByte }) => !trap === !wrongByte)).toEqual([]);
  expect(new Set(failures.map(({ trap }) => !trap)).size).toBe(2);
});

test('assembly', () => {
  const texts = fc
    .oneof(...SAMPLES.map(([, text]) => mutated(wordsOf(text), WORD)))
    .map((words) => words.join(''));
  const outcomes = fc.sample(fc.noBias(texts), { seed: SEED, numRuns: 2000 * DEPTH }).map((text) => {
    const { parts, problems } = assembled(text);
    if (parts) return 'result';
    expect(problems.length, text).toBeGreaterThan(0);
    expect(
      problems.filter(
        ({ line, message }) => !(line >= 1 && line <= text.split(/\r\n?|\n/).length && message),
      ),
      text,
    ).toEqual([]);
    return 'error';
  });
  expect(new Set(outcomes).size).toBe(2);
});

test('saved works', async () => {
  const word = fc.constantFrom(
    ...'null 0 -1 4 1e99 0.5 " [ ] { } , mp8 mod64 p256 sqr generator binary constructor'.split(' '),
  );
  const texts = fc.oneof(...saved.map(({ file: work }) => mutated(wordsOf(workText(work)), word)));
  await expectResultOrError(texts, 250, (words) => openAndRun('a.json', words.join('')));
});

test('links give the kernel that was put in them, or an error', async () => {
  const link = packWork(SMALL_WORK);
  const texts = fc.oneof(
    { arbitrary: mutated(link, fc.constantFrom(...'Aa0-_%=')), weight: 20 },
    fc.constant([link]),
  );
  await expectResultOrError(texts, 500, (signs) => expect(unpackWork(signs.join(''))).toEqual(SMALL_WORK));
});

test('any URL of the Lab gives a route', () => {
  const url = '#/lab/abc123?v=1&in.a=ff&raw=1&as=decimal&view=rhombus&at=5&zoom=1&watch=260';
  expect(decodeUrl(url)).toMatchObject({
    problems: [],
    route: { work: 'lab/abc123', inputs: { a: 255n }, cursor: 5, watchpoints: [260] },
  });
  for (const signs of fc.sample(mutated(url, fc.constantFrom(...'%&=?/-x9')), {
    seed: SEED,
    numRuns: 300,
  }))
    expect(decodeUrl(signs.join('')).route).toHaveProperty('screen');
});
