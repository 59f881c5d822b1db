/** Hand-ins and lessons, to and from the user's disk. */
import { count } from '../../analysis/format';
import { FormatError } from '../../avr/reader';
import { codeIn, exerciseWork } from '../../lessons/exercise';
import {
  type HandIn,
  HAND_IN_SUFFIX,
  handInText,
  MOST_HAND_IN_BYTES,
  parseHandIn,
} from '../../lessons/hand-in';
import { type Lesson, MOST_LESSON_BYTES } from '../../lessons/lesson';
import { decodeText } from '../../lib/text';
import { messageOf } from '../../run/errors';
import { works, worksRead } from '../lab/store/page-works';
import { download } from '../save/download';
import { go, useNavigation } from '../shell/navigation';
import { mention, notify } from '../shell/notices';
import { LESSONS } from '../../routes/place';
import { keepLesson, lessonNamed } from './library';
import { changeStep, lessonsBegun, nameStudent, progressOf, stepProgressOf, studentName } from './progress';

function codeOf(id: string | undefined): string | undefined {
  const work = id === undefined ? undefined : works.get(id);
  return work && codeIn(work);
}

function answeredLessons(): HandIn['lessons'] {
  const stepsOf = (lesson: string): HandIn['lessons'][number]['steps'] =>
    progressOf(lesson)
      .steps.map(({ id, predictions, work }) => ({ id, predictions, code: codeOf(work) }))
      .filter(({ predictions, code }) => predictions.length > 0 || code !== undefined);
  return lessonsBegun()
    .map((id) => ({ id, steps: stepsOf(id) }))
    .filter(({ steps }) => steps.length > 0);
}

export async function exportHandIn(): Promise<void> {
  await worksRead;
  const [student, lessons] = [studentName().trim(), answeredLessons()];
  if (lessons.length === 0) return mention('There is nothing to hand in yet. Answer a question first.');
  await download(`${student.slice(0, 60)}${HAND_IN_SUFFIX}`, undefined, ({ firmware }) =>
    handInText({ student, firmware, lessons }),
  );
}

export const exportLesson = ({ id, source }: Lesson): Promise<void> =>
  download(`${id}.md`, undefined, () => source);

/** Predictions made here stay the first ones, and code that is replaced stays in the Lab. */
async function takeIn({ student, lessons }: HandIn): Promise<void> {
  await worksRead;
  const here = studentName().trim();
  if (here && here !== student && answeredLessons().length > 0)
    throw new FormatError(
      `it is ${student}’s, and the answers here are ${here}’s. Export those and clear them first`,
    );
  const all = lessons.flatMap(({ id: lesson, steps }) =>
    steps.map((given) => ({
      lesson,
      given,
      step: lessonNamed(lesson)?.steps.find(({ id }) => id === given.id),
    })),
  );
  const homeless = all.find(({ given, step }) => given.code !== undefined && !step?.exercise);
  if (homeless)
    throw new FormatError(
      `it has code for an exercise of "${homeless.lesson}"; open that lesson’s file first`,
    );
  for (const { lesson, given, step } of all) {
    const own = stepProgressOf(lesson, given.id);
    const predictions = [
      ...own.predictions,
      ...given.predictions.filter((one) => !own.predictions.includes(one)),
    ];
    changeStep(lesson, given.id, { predictions });
    if (step?.exercise && given.code !== undefined && given.code !== codeOf(own.work))
      changeStep(lesson, given.id, {
        work: works.add(exerciseWork(step.title, step.exercise, given.code)),
        isPassed: undefined,
      });
  }
  nameStudent(student);
  mention(`The answers of ${student} are taken in.`);
}

/** A lesson or a hand-in, told apart by what is in it. */
export async function openFile(file: File): Promise<void> {
  const tooLarge = (most: number): FormatError => new FormatError(`it is larger than ${count(most)} bytes`);
  try {
    if (file.size > MOST_HAND_IN_BYTES) throw tooLarge(MOST_HAND_IN_BYTES);
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    if (text.trimStart().startsWith('{')) return await takeIn(parseHandIn(text));
    if (file.size > MOST_LESSON_BYTES) throw tooLarge(MOST_LESSON_BYTES);
    const { id } = keepLesson(text);
    notify(undefined);
    const { frame } = useNavigation.getState();
    go(LESSONS, { mode: frame.mode, lesson: id, step: progressOf(id).step });
  } catch (error) {
    notify(`${file.name} was not opened: ${messageOf(error)}.`);
  }
}
