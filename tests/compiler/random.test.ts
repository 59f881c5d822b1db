import { expect, it } from 'vitest';
import { fieldKernelsOf } from '../../web/catalog/programs/fields';
import { SHELF } from '../../web/lab/shelf/shelf';
import { range } from '../../web/lib/collections';
import { seededBytes } from '../../web/run/random';
import { DEPTH } from '../support/depth';
import { compareWithInterpreter, fromShelf, problemsOf, runnerOf } from '../support/programs';
import { withText } from '../support/lab';

const [TOY] = fieldKernelsOf('toy');

it('gives the results of a plain interpreter on random programs, and stops where that stops', async () => {
  const outcomes = [];
  for (const seed of range(50 * DEPTH)) outcomes.push(...(await compareWithInterpreter(seed, TOY)));
  expect(outcomes.filter((one) => one === 'fault').length).toBeGreaterThan(3);
  expect(new Set(outcomes).size).toBeGreaterThan(100);
});

const WORDS = [
  '(',
  ')',
  '[',
  ']',
  ',',
  ':',
  '=',
  '==',
  '^',
  '**',
  '-',
  '/',
  '%',
  '<<',
  '\n',
  '\n    ',
  ' ',
  '0',
  '2',
  '70000',
  'k',
  'x',
  'R',
  'i',
  'T',
  'if',
  'else',
  'for',
  'return',
  'def',
  'not',
  'and',
  'curve.n',
  'random()',
  'bit',
  'select',
  '[0]',
  '()',
  '"',
  '#',
  '\\',
  '.',
  '\0',
  'é',
  '{}',
];

/** Replaces, inserts or deletes a token or a line. */
function mutated(text, seed) {
  const bytes = seededBytes(seed);
  const below = (limit) => new Uint32Array(bytes(4).buffer)[0] % limit;
  const code = text.replace(/^#.*\n/gm, '');
  const tokens = below(4) === 0 ? code.split(/(?<=\n)/) : code.match(/\w+ ?|\s+|\S ?/g);
  const word = below(2) ? WORDS[below(WORDS.length)] : tokens[below(tokens.length)];
  tokens.splice(below(tokens.length), below(3) ? 1 : 0, ...(below(4) ? [word] : []));
  return tokens.join('');
}

it('gives a result or a clear error for each mutation of the shelf’s programs', async () => {
  const programs = SHELF.filter(({ suits }) => suits(TOY.curve));
  const seen = { ran: 0, refused: 0 };
  for (const seed of range(400 * DEPTH)) {
    const original = fromShelf(programs[seed % programs.length].id, 'toy');
    const text = mutated(original.source.files[0].text, seed);
    const work = {
      ...withText(original, text),
      description: { ...original.description, maxCycles: 1_000_000 },
    };
    const problems = await problemsOf(work);
    seen[problems ? 'refused' : 'ran']++;
    if (problems) {
      expect(problems, text).toMatch(/^(\d+: |there is no function ).{12,}/);
      expect(problems, text).not.toMatch(/undefined|\[object|NaN/);
      expect(parseInt(problems) || 1, text).toBeLessThanOrEqual(text.split('\n').length);
    } else {
      const { trap = '' } = await (await runnerOf(work)).run();
      expect(trap, text).toMatch(/^$|^\w+\.py:\d+: |has not returned/);
    }
  }
  expect(Math.min(seen.ran, seen.refused)).toBeGreaterThan(30);
});
