/** Whatever one small change does to a scalar multiplication, its analyses must hold up. */
import { expect, test } from 'vitest';
import { TOY } from '../../../avr-src/curves/toy';
import { stepsOf } from '../../../web/analysis/base/scopes';
import { formulaShown } from '../../../web/analysis/formula/formulas';
import { graphOf } from '../../../web/analysis/formula/graph';
import { programRailsOf, railLabels } from '../../../web/analysis/program/rails';
import { wrongStepOf } from '../../../web/analysis/program/wrong-step';
import { wrongStepText } from '../../../web/analysis/program/wrong-step-text';
import { multipleOfGenerator } from '../../../web/catalog/programs/multiples';
import { SHELF_MULTIPLICATIONS } from '../../../web/lab/shelf/shelf';
import { textOf, withText } from '../../support/lab';
import * as texts from '../../support/program-texts';
import { fromShelf, onCurve, problemsOf, runOf, runWith } from '../../support/programs';

const SWAPS = {
  ' + ': ' - ',
  ' - ': ' + ',
  ' * ': ' + ',
  '[0]': '[1]',
  '[1]': '[0]',
  ', 1': ', 0',
  '== 0': '== 1',
};
const MUTANTS = 10;

/** Texts with one operator, index or constant changed, or one line of a loop left out. */
function mutantsOf(text) {
  const code = text.replace(/#.*/g, '');
  const all = [...code.matchAll(/ [-+*] |\[[01]\]|, 1|== 0|(?<=\n) {8}\w.*=.*\n/g)].map(
    ({ 0: found, index }) => code.slice(0, index) + (SWAPS[found] ?? '') + code.slice(index + found.length),
  );
  return all.filter((_, i) => i % Math.ceil(all.length / MUTANTS) === 0);
}

const WORKS = [
  ...SHELF_MULTIPLICATIONS.filter(({ suits }) => suits(TOY)).map(({ id }) => [id, fromShelf(id, 'toy')]),
  ...Object.entries(texts).map(([name, text]) => [name, onCurve(text)]),
];

test.each(WORKS)('most wrong mutants of %s get a step and a line, and no right one does', async (_, work) => {
  const blamed = [];
  for (const text of mutantsOf(textOf(work))) {
    const mutant = withText(work, text);
    if (await problemsOf(mutant)) continue;
    const run = await runWith(await runOf(mutant), { k: 45n });
    const wrong = wrongStepOf(run);
    if (run.matches || run.trap) expect(wrong, text).toBeUndefined();
    else blamed.push(wrong !== undefined);
    if (wrong) {
      expect(wrongStepText(run, wrong), text).not.toMatch(/undefined|NaN/);
      expect(run.program.parts.lines.get(wrong.site.pc).file, text).toMatch(/\.py$/);
    }
    if (wrong?.computes && run.kernel.operation === 'base')
      expect(multipleOfGenerator(TOY, wrong.computes.times[0]), text).toEqual(run.outputs.values);
    for (const step of stepsOf(run)) {
      const rails = programRailsOf(run, [step]);
      expect(rails[0].after.map((held) => railLabels(run, rails).labelOf(held)).join(), text).not.toMatch(
        /undefined/,
      );
      expect(
        graphOf(run, formulaShown(run, step.start)).nodes.every(({ name }) => name),
        text,
      ).toBe(true);
    }
  }
  expect(blamed.filter(Boolean).length).toBeGreaterThan(0.7 * blamed.length);
});
