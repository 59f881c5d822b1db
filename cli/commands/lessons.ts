import { several } from '../../web/lib/format';
import { problemsOf } from '../../web/lessons/check';
import { LessonAttempt } from '../../web/lessons/attempt';
import { type Command, EXIT, parseFlags } from '../command';
import { courseLessons, lessonAt } from '../course';

export const lessons: Command = {
  usage: 'lessons [FILE …]',
  summary: 'Run every step of your lessons, or else of the course. Exit status 1 if one does not work',
  async run(args, { assets, print }) {
    const { positionals } = parseFlags(args, {});
    const course = courseLessons();
    let isSound = true;
    for (const lesson of positionals.length > 0
      ? positionals.map((path) => lessonAt(path, course))
      : course) {
      const problems = await problemsOf(new LessonAttempt(assets, lesson));
      const asked = several(lesson.steps.filter(({ question }) => question).length, 'question');
      const set = several(lesson.steps.filter(({ exercise }) => exercise).length, 'exercise');
      print(
        `${lesson.id}: ${asked}, ${set}, ${problems.length > 0 ? several(problems.length, 'problem') : 'all work'}`,
      );
      for (const problem of problems) print(`  ${problem}`);
      isSound &&= problems.length === 0;
    }
    return isSound ? EXIT.success : EXIT.failedCheck;
  },
};
