import { readdirSync, readFileSync } from 'node:fs';
import { parseLesson } from '../../../web/lessons/lesson';
import { predictionFor } from '../../support/predictions';
import { button, expect, test } from '../support/explorer';
import { verdict } from '../support/lab';
import { outcomeIs, panel, predict, viewIsDrawn, writeCode } from '../support/lessons';

const FOLDER = 'web/lessons/course';
const COURSE = readdirSync(FOLDER)
  .sort()
  .map((name) => parseLesson(readFileSync(`${FOLDER}/${name}`, 'utf8')));

const inPanel = (page, name) => button(panel(page), name);

async function playQuestion(page, lesson, step) {
  const given = (isRight) => {
    const prediction = predictionFor(lesson, step, isRight);
    return step.question.choices ? [...step.question.choices.keys()].indexOf(prediction) : prediction;
  };
  const explanation = panel(page).locator('.lesson-task + .prose');
  await inPanel(page, 'Run it').waitFor();
  await viewIsDrawn(page);
  await expect(explanation).toHaveCount(0);
  await predict(page, given(false));
  await outcomeIs(page, 'Not quite');
  await expect(explanation).toBeVisible();
  await inPanel(page, 'Ask again').click();
  await predict(page, given(true));
  await outcomeIs(page, 'Right');
}

async function playExercise(page, { exercise }) {
  await outcomeIs(page, 'Not yet.');
  await writeCode(page, exercise.solution);
  await outcomeIs(page, 'Solved.');
  await expect(verdict(page)).toContainText('Passes');
}

for (const lesson of COURSE) {
  test(`“${lesson.title}” plays to its end, with a wrong and a right answer to everything`, async ({
    page,
  }) => {
    test.slow();
    await page.goto('#/lessons');
    await page.getByRole('link', { name: lesson.title }).click();
    await expect(panel(page)).toContainText(lesson.outcomes[0]);
    await viewIsDrawn(page);
    for (const step of lesson.steps.slice(1)) {
      await inPanel(page, /^(Begin|Next)$/).click();
      await expect(panel(page).getByRole('heading', { level: 2 })).toContainText(step.title);
      await (step.exercise ? playExercise(page, step) : playQuestion(page, lesson, step));
      await viewIsDrawn(page);
      await expect(panel(page)).not.toContainText(/\{\{|\$|undefined|NaN/);
      const isCut = (all) =>
        all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent);
      expect.soft(await panel(page).locator('.formula-block').evaluateAll(isCut)).toEqual([]);
    }
    await expect(panel(page).getByRole('link', { name: /Next lesson|Finish/ })).toBeVisible();
    await panel(page).getByRole('link', { name: 'Lessons' }).click();
    const tasks = lesson.steps.length - 1;
    await expect(page.getByRole('listitem').filter({ hasText: lesson.title })).toContainText(
      `${tasks} of ${tasks} done`,
    );
  });
}
