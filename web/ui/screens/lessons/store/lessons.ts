/** The lessons of the course, and those that the user has opened. */
import { type Lesson, parseLesson, parseNewLesson } from '../../../../lessons/lesson';
import { moveRecord, readRecord, recordsUnder, writeRecord } from './storage';

const FILES = import.meta.glob<string>('../../../../lessons/course/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const USER = 'own/';
/** The text that each lesson had before it was last removed or replaced. */
const EARLIER = 'earlier/';

/** In the order in which they are taught. */
export const COURSE: readonly Lesson[] = Object.keys(FILES)
  .sort()
  .map((path) => parseLesson(FILES[path]));

const parsed = new Map<string, Lesson | undefined>();

/** The same object for as long as its text is the same. */
function storedLesson(record: string): Lesson | undefined {
  const text = readRecord(record) ?? '';
  try {
    if (!parsed.has(text)) parsed.set(text, parseLesson(text));
  } catch {
    parsed.set(text, undefined);
  }
  return parsed.get(text);
}

const lessonsUnder = (start: string): Lesson[] =>
  recordsUnder(start).flatMap((id) => storedLesson(start + id) ?? []);

export const userLessons = (): Lesson[] => lessonsUnder(USER);

export const earlierLessons = (): Lesson[] => lessonsUnder(EARLIER);

export const allLessons = (): Lesson[] => [...COURSE, ...userLessons()];

export const lessonNamed = (id: string): Lesson | undefined =>
  storedLesson(USER + id) ?? COURSE.find((one) => one.id === id);

/** The text that it replaces becomes the earlier version. */
export function storeLesson({ id, source }: Lesson): void {
  const old = readRecord(USER + id);
  if (old === source) return;
  if (old !== undefined || readRecord(EARLIER + id) === source) writeRecord(EARLIER + id, old);
  writeRecord(USER + id, source);
}

/** It takes the place of an earlier one of the user's with the same id. Throws a FormatError. */
export function importLesson(text: string): Lesson {
  const lesson = parseNewLesson(text, COURSE);
  storeLesson(lesson);
  return lesson;
}

export const removeLesson = ({ id }: Lesson): void => moveRecord(USER + id, EARLIER + id);
