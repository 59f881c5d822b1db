/** A lecturer's own lesson, and predictions as students type them. */
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { fitsAndIsAccessible } from '../support/accessibility';
import { button, expect, test } from '../support/explorer';
import {
  notice,
  openFile,
  openLesson,
  outcome,
  outcomeIs,
  panel,
  predict,
  viewIsDrawn,
} from '../support/lessons';

const LESSON = readFileSync('tests/fixtures/lesson-v1.md', 'utf8');
const check = (page) => page.getByRole('region', { name: 'Check of the file' });

async function openCustom(page, text) {
  await page.goto('#/lessons');
  await openFile(page, 'custom.md', text);
}

test('an ambiguous prediction is asked again, and does not count as the first', async ({ page }) => {
  await openLesson(page, 'rhombus', 'how-it-grows');
  await predict(page, '1.024');
  await expect(panel(page).getByRole('alert')).toContainText('1.024 can be read in two ways.');
  await expect(outcome(page)).toBeEmpty();
  await predict(page, '1,024');
  await outcomeIs(page, 'Right');
  const stored = await page.evaluate(() => JSON.stringify(localStorage));
  expect([stored.includes('1,024'), stored.includes('1.024')]).toEqual([true, false]);
});

test('a question names its base, and takes hex after 0x', async ({ page }) => {
  await openLesson(page, 'chip', 'one-instruction');
  await expect(panel(page).getByRole('textbox')).toHaveAccessibleDescription(/In decimal\. For hex.*0x/);
  await predict(page, '46');
  await outcomeIs(page, /Not quite.*70, which is 0x46/);
  await button(page, 'Ask again').click();
  await predict(page, '0x46');
  await outcomeIs(page, 'Right');
});

test('a lesson is shown as it is written, and its links keep it open', async ({ page }) => {
  const text = [
    '1. Load a byte:',
    '```asm\nld r18, Z\n```',
    '2. Work out 4 &times; 4, as in [the gallery](#/gallery?bits=128).',
  ].join('\n\n');
  await openCustom(
    page,
    LESSON.replace('Each limb', `${text}\n\nEach limb`)
      .replace('answer: long.muls', 'answer: long.muls\nunit: "&times; 1 MUL"')
      .replace('The short one', '64')
      .replace('The long one', '16'),
  );
  await expect(check(page)).toContainText('Every step of this file works.');
  await expect(panel(page).locator('.prose ol').last()).toHaveAttribute('start', '2');
  await expect(panel(page)).toContainText('Work out 4 × 4');
  await panel(page).getByRole('link', { name: 'the gallery' }).click();
  await expect(page).toHaveURL(/#\/gallery\?.*bits=128.*lesson=doubling/);
  await button(page, 'Begin').click();
  await expect(panel(page).locator('form')).toContainText('× 1 MUL');
  await button(page, 'Step 2').click();
  await expect(panel(page).locator('.lesson-choices label')).toHaveText(['64', '16']);
});

test('a step without a view resumes on the view that the steps before it left', async ({ page }) => {
  await openCustom(page, LESSON);
  await button(page, 'Step 2').click();
  await expect(panel(page).getByRole('radio')).toHaveCount(2);
  await panel(page).getByRole('link', { name: 'Lessons' }).click();
  await page.reload();
  await page.getByRole('link', { name: 'What a longer operand costs' }).click();
  await expect(page).toHaveURL(/#\/explore\/mp64\/mul\/operand-caching\?.*step=which-is-faster/);
  await viewIsDrawn(page);
});

test('opening a lesson gives the messages of the command line', async ({ page }, info) => {
  const path = info.outputPath('custom.md');
  const lessons = (text) => {
    writeFileSync(path, text);
    return spawnSync('node', ['dist/cli/main.js', 'lessons', path], { encoding: 'utf8' });
  };
  for (const [text, message] of [
    [
      LESSON.replace('minutes: 5\n', ''),
      'the head of the lesson is wrong at "minutes": that field is missing',
    ],
    [LESSON.replace('id: doubling', 'id: chip'), 'the course has a lesson with the id "chip"'],
    [Buffer.from(LESSON.replace('Each limb', 'Größe'), 'latin1'), 'line 17 is not text in UTF-8'],
  ]) {
    await openCustom(page, text);
    await expect(notice(page)).toContainText(`custom.md was not opened: ${message}`);
    expect(lessons(text).stderr).toContain(`custom.md: ${message}`);
  }

  const slips = LESSON.replace('n^2', '\\frac{1')
    .replace('"{{ long.link }}"', 'gallary')
    .replace('long.cycles < short.cycles', 'long.cycles > short.cycles')
    .replace('    clr  r1\n', '');
  const [, ...problems] = lessons(slips).stdout.trim().split(/\n +/);
  await openCustom(page, slips);
  await expect(check(page)).toContainText('This file has 4 problems.');
  await expect(check(page).getByRole('listitem')).toHaveText(problems);
  await fitsAndIsAccessible(page, 'the check of a lesson');
  await button(page, 'Close the check').click();
  await expect(check(page)).toHaveCount(0);
});

test('a lesson that is already stored opens whole, whatever the check would say of it', async ({ page }) => {
  const text = LESSON.replace('Each limb', '![A graph](graph.png) {{ and <b>Each</b> limb');
  await page.addInitScript(
    (source) => localStorage.setItem('avr-ecc-explorer/lessons/v1/own/doubling', source),
    text,
  );
  await openLesson(page, 'doubling');
  await expect(panel(page)).toContainText('A graph {{ and <b>Each</b> limb');
  await button(page, 'Begin').click();
  await predict(page, '64');
  await outcomeIs(page, 'Right');
});
