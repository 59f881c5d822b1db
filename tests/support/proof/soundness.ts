/** The guard on soundness: whatever is proved of a small program must hold when it is run on every input. */
import { expect, test } from 'vitest';
import { attemptProof } from '../../../web/analysis/proof/attempt';
import { range } from '../../../web/lib/collections';
import { Dice } from '../avr/random-programs';
import { compiled, counterexampleOf, sourceOf, withLikelyClaim } from './exhaustive';
import { damaged, edgeProgram, rightProgram, wildProgram } from './small-programs';

/** Tries to prove each subject, and runs those that are proved. Returns the others, and the share that was proved. */
function proveAll(seeds, make) {
  const subjects = seeds.map((seed) => ({ seed, ...make(new Dice(seed)) })).filter(({ program }) => program);
  const unproved = subjects.filter((subject) => {
    const { isProved, carries } = attemptProof(subject.kernel, subject.program, {
      terms: subject.terms,
      seconds: 0.5,
    });
    const neverSet = carries.filter(({ status }) => status === 'zero').map(({ pc }) => pc);
    if (isProved)
      expect(
        counterexampleOf(subject, neverSet),
        `seed ${subject.seed}:\n${sourceOf(subject)}\n`,
      ).toBeUndefined();
    return !isProved;
  });
  expect(subjects.length).toBeGreaterThan(seeds.length / 4);
  return { unproved, share: 1 - unproved.length / subjects.length };
}

const isWrong = (subject) => counterexampleOf(subject) !== undefined;

/** Defines the tests, on so many programs that are right, and on more of the other kinds, which take less time. */
export function testSoundness(firstSeed, count) {
  const seeds = (times) => range(times * count).map((i) => firstSeed + i);
  const timeout = 120_000 + 2000 * count;

  test('most programs that are right by construction are proved', { timeout }, () => {
    const { unproved, share } = proveAll(seeds(1), (dice) => compiled(rightProgram(dice)));
    expect(unproved.filter(isWrong).map(sourceOf)).toEqual([]);
    expect(share).toBeGreaterThan(0.5);
  });

  test(
    'a damaged program, or one whose claim is changed, is proved only if it is still right',
    { timeout },
    () => {
      const { unproved, share } = proveAll(seeds(2), (dice) => compiled(damaged(dice, rightProgram(dice))));
      expect(unproved.filter(isWrong).length).toBeGreaterThan(count);
      expect(share).toBeGreaterThan(0);
    },
  );

  test(
    'a claim that random instructions meet on most inputs is proved only if they meet it on all',
    { timeout },
    () => {
      const { unproved, share } = proveAll(seeds(4), (dice) => {
        const subject = compiled(wildProgram(dice));
        return subject && withLikelyClaim(dice, subject);
      });
      expect(unproved.some(isWrong)).toBe(true);
      expect(share).toBeGreaterThan(0.5);
    },
  );

  test('a program is proved up to the end of its range, and not one beyond', () => {
    const shareOf = (excess) => proveAll(seeds(1), (dice) => compiled(edgeProgram(dice, excess))).share;
    expect([shareOf(0), shareOf(1)]).toEqual([1, 0]);
  });
}
