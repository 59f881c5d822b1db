import { several } from '../../web/lib/format';
import { problemsOf } from '../../web/lessons/check';
import { LessonAttempt } from '../../web/lessons/attempt';
import { type Command, EXIT, parseFlags } from '../command';
import { courseLessons, readLessonFile } from '../course';

export const lessons: Command = {
  usage: 'lessons [FILE …]',
  summary:
    'Check your lesson files, or the course if none is given, by running every step. Exit status 1 if one fails',
  async run(args, { assets, print }) {
    const { positionals } = parseFlags(args, {});
    const course = courseLessons();
    let allWork = true;
    for (const lesson of positionals.length > 0
      ? positionals.map((path) => readLessonFile(path, course))
      : course) {
      const problems = await problemsOf(new LessonAttempt(assets, lesson));
      const questions = several(lesson.steps.filter(({ question }) => question).length, 'question');
      const exercises = several(lesson.steps.filter(({ exercise }) => exercise).length, 'exercise');
      print(
        `${lesson.id}: ${questions}, ${exercises}, ${problems.length > 0 ? several(problems.length, 'problem') : 'all work'}`,
      );
      for (const problem of problems) print(`  ${problem}`);
      allWork &&= problems.length === 0;
    }
    return allWork ? EXIT.success : EXIT.failedCheck;
  },
};
