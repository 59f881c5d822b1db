import { expect, test } from 'vitest';
import { courseLessons } from '../../cli/course';
import { isRight } from '../../web/lessons/answers';
import { problemsOf } from '../../web/lessons/check';
import { PLACEHOLDER } from '../../web/lessons/expression';
import { GLOSSARY, termFinder, termsOf } from '../../web/lessons/glossary';
import { LessonAttempt } from '../../web/lessons/attempt';
import { decodeUrl } from '../../web/routes/url';
import { predictionFor } from '../support/predictions';
import { assets } from '../support/runs';

const COURSE = courseLessons();

const proseOf = ({ steps }) =>
  steps.flatMap(({ text, after, question, exercise }) => [
    text,
    after,
    question?.ask ?? '',
    ...(question?.choices?.keys() ?? Object.keys(exercise?.goals ?? {})),
  ]);

test('eleven lessons take 10 to 20 minutes, need only earlier ones, and at least four end in an exercise', () => {
  expect(COURSE).toHaveLength(11);
  COURSE.forEach(({ minutes, needs }, n) => {
    expect(minutes >= 10 && minutes <= 20).toBe(true);
    const earlier = COURSE.slice(0, n).map(({ id }) => id);
    expect(needs.filter((need) => !need.includes(' ') && !earlier.includes(need))).toEqual([]);
  });
  expect(COURSE.filter(({ steps }) => steps.at(-1).exercise).length).toBeGreaterThanOrEqual(4);
});

test.each(COURSE)(
  'every step of $id sets a view, and asks something',
  ({ steps: [introduction, ...steps] }) => {
    expect(introduction.show).toBeDefined();
    expect(steps.filter(({ show, question, exercise }) => !exercise && !(show && question?.then))).toEqual(
      [],
    );
  },
);

test.each(COURSE)('no figure is typed into the text of $id', (lesson) => {
  const names = /\bP-(192|256)\b|ATmega128|\br\d+\b/g;
  const typed = proseOf(lesson).flatMap(
    (text) =>
      text
        .replace(PLACEHOLDER, '')
        .replace(/\$\$?[^$]+\$\$?/g, '')
        .replace(names, '')
        .match(/.*\d.*/g) ?? [],
  );
  expect(typed).toEqual([]);
});

test('the course uses every term of the glossary', () => {
  const found = termFinder({})(
    COURSE.flatMap(({ outcomes, ...lesson }) => [...outcomes, ...proseOf(lesson)]).join('\n'),
  );
  const names = found.map(({ name }) => name);
  expect(termsOf(GLOSSARY).filter(({ name }) => !names.includes(name))).toEqual([]);
});

test.each(COURSE)(
  '$id runs: its links are whole, its answers the expected ones, and only its solutions pass',
  async (lesson) => {
    const lessonAttempt = new LessonAttempt(assets, lesson);
    expect(await problemsOf(lessonAttempt)).toEqual([]);
    for (const step of lesson.steps) {
      const [{ show }, { then, answer }] = [await lessonAttempt.pose(step), await lessonAttempt.reveal(step)];
      for (const link of [show, then].filter(Boolean)) expect(decodeUrl(link).problems, link).toEqual([]);
      if (!step.question) continue;
      const marks = [true, false].map((right) => isRight(predictionFor(lesson, step, right), answer));
      expect(marks, step.id).toEqual([true, false]);
    }
  },
);
