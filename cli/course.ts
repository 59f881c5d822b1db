/** Lessons, from the disk. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { FormatError } from '../web/avr/reader';
import { type Lesson, MOST_LESSON_BYTES, parseLesson } from '../web/lessons/lesson';
import { COURSE_FOLDER } from './assets';
import { badInput } from './command';
import { readText } from './disk';

export function lessonAt(path: string): Lesson {
  const text = readText(path, MOST_LESSON_BYTES);
  try {
    return parseLesson(text);
  } catch (error) {
    throw error instanceof FormatError ? badInput(`${path}: ${error.message}`) : error;
  }
}

/** In the order in which they are taught. */
export const courseLessons = (): Lesson[] =>
  readdirSync(COURSE_FOLDER)
    .sort()
    .map((name) => lessonAt(join(COURSE_FOLDER, name)));
