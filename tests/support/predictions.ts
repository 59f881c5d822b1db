/**
 * A right answer to each question of the course, in order, worked out apart from the lessons' own expressions.
 * A number is typed. `[n]` is the nth choice, from 1.
 */
const PREDICTIONS = {
  chip: [
    (200 * 90) >> 8,
    (((((200 * 90) >> 8) + ((200 * 0xe6) & 255)) % 256) + ((0xb4 * 90) & 255)) % 256,
    [2],
    1400,
  ],
  rhombus: [(20 * 25) % 256, 20, 32 * 32, 3],
  loads: [40, 160, [2], [1]],
  squaring: [(20 * 21) / 2, [2], [2], 10],
  karatsuba: [12, [1], [2], (1024 * 9) / 16, 20],
  reduction: [[1], [2], 0, 2 * 20],
  rsr: [4 * 7, [2], 0, [3]],
  ladders: [61 - 27, 67, 5 + 3, 1 + 2 * 5, [1], [3]],
  leaks: [[3], [3], [2], [3]],
  fields: [[1], [3], 3.5, 37, [3]],
  'every-input': [[3], 0, [2]],
};

/** As the page would store it. */
export function predictionFor(lesson, step, isRight) {
  const right = PREDICTIONS[lesson.id][lesson.steps.filter(({ question }) => question).indexOf(step)];
  if (!Array.isArray(right)) return `${isRight ? right : 2 * right + 1}`;
  const choices = [...step.question.choices.keys()];
  return choices[(right[0] - (isRight ? 1 : 0)) % choices.length];
}
