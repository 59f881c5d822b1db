/** Lessons, from the disk. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Lesson, MOST_LESSON_BYTES, parseLesson, parseNewLesson } from '../web/lessons/lesson';
import { FormatError } from '../web/lib/errors';
import { COURSE_FOLDER } from './assets';
import { badInput } from './command';
import { readText } from './disk';

function readLesson(path: string, parse: (text: string) => Lesson): Lesson {
  const text = readText(path, MOST_LESSON_BYTES);
  try {
    return parse(text);
  } catch (error) {
    throw error instanceof FormatError ? badInput(`${path}: ${error.message}`) : error;
  }
}

/** In the order in which they are taught. */
export const courseLessons = (): Lesson[] =>
  readdirSync(COURSE_FOLDER)
    .sort()
    .map((name) => readLesson(join(COURSE_FOLDER, name), parseLesson));

/** A lecturer's file. It may not have the id of a lesson of `course`, unless it is that very lesson. */
export const lessonAt = (path: string, course: readonly Lesson[] = []): Lesson =>
  readLesson(
    path,
    (text) =>
      course.find(({ source }) => source === text.replaceAll('\r\n', '\n')) ?? parseNewLesson(text, course),
  );
