/** The lessons of the course, and those that the user has opened. */
import { FormatError } from '../../avr/reader';
import { type Lesson, parseLesson } from '../../lessons/lesson';
import { readRecord, recordsUnder, writeRecord } from './storage';

const FILES = import.meta.glob<string>('../../lessons/course/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const OWN = 'own/';

/** In the order in which they are taught. */
export const COURSE: readonly Lesson[] = Object.keys(FILES)
  .sort()
  .map((path) => parseLesson(FILES[path]));

const parsed = new Map<string, Lesson | undefined>();

/** The same object for as long as its text is the same. */
function ownLesson(id: string): Lesson | undefined {
  const text = readRecord(OWN + id) ?? '';
  try {
    if (!parsed.has(text)) parsed.set(text, parseLesson(text));
  } catch {
    parsed.set(text, undefined);
  }
  return parsed.get(text);
}

export const ownLessons = (): Lesson[] => recordsUnder(OWN).flatMap((id) => ownLesson(id) ?? []);

export const lessonNamed = (id: string): Lesson | undefined =>
  ownLesson(id) ?? COURSE.find((one) => one.id === id);

/** It takes the place of an earlier one of the user's with the same id. Throws a FormatError. */
export function keepLesson(text: string): Lesson {
  const lesson = parseLesson(text);
  if (COURSE.some(({ id }) => id === lesson.id))
    throw new FormatError(`the course has a lesson with the id "${lesson.id}"; give yours another`);
  writeRecord(OWN + lesson.id, lesson.source);
  return lesson;
}

export const removeLesson = ({ id }: Lesson): void => writeRecord(OWN + id, undefined);
