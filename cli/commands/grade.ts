import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { provenanceOf } from '../../web/export/provenance';
import { TABLE_FORMATS } from '../../web/export/tables';
import { type Graded, gradeLesson, gradeTable, stepTable } from '../../web/lessons/grade';
import { type HandIn, MOST_HAND_IN_BYTES, parseHandIn } from '../../web/lessons/hand-in';
import { Sitting } from '../../web/lessons/sitting';
import { messageOf } from '../../web/run/errors';
import { badInput, type Command, EXIT, parseFlags } from '../command';
import { courseLessons, lessonAt } from '../course';
import { causeOf, readText, writeAll } from '../disk';
import { printable } from '../formats';

/** Course sites put each student's upload in a folder of its own. Hidden files, such as those of macOS, are no uploads. */
function filesIn(folder: string): string[] {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    return names.filter((name) => /\.json$/i.test(name) && !basename(name).startsWith('.')).sort();
  } catch (error) {
    throw badInput(`cannot read ${folder}: ${causeOf(error)}`);
  }
}

async function gradeFile(
  folder: string,
  file: string,
  sittings: Sitting[],
  firmware: string,
): Promise<Graded[]> {
  let handIn: HandIn;
  try {
    handIn = parseHandIn(readText(join(folder, file), MOST_HAND_IN_BYTES));
  } catch (error) {
    return [{ file, problem: messageOf(error) }];
  }
  const { student, lessons } = handIn;
  const rows: Graded[] = [];
  for (const { id, steps } of lessons) {
    const sitting = sittings.findLast(({ lesson }) => lesson.id === id);
    const graded: Pick<Graded, 'steps' | 'problem'> = sitting
      ? await gradeLesson(sitting, steps).catch((error: unknown) => ({ problem: messageOf(error) }))
      : { problem: 'it is no lesson of the course; give its file with --lesson' };
    const other =
      handIn.firmware !== firmware &&
      `it was answered on firmware ${handIn.firmware}, whose figures may differ`;
    rows.push({
      file,
      student,
      lesson: id,
      ...graded,
      problem: [graded.problem, other].filter(Boolean).join('; ') || undefined,
    });
  }
  return rows.length > 0 ? rows : [{ file, student, problem: 'it holds no answer' }];
}

export const grade: Command = {
  usage: 'grade FOLDER [--lesson FILE …] [--steps] [--out FILE] [--force]',
  summary:
    'Run a folder of hand-ins again, and write their results as CSV. Exit status 1 if one could not be marked',
  async run(args, { library, print, complain }) {
    const { values: flags, positionals } = parseFlags(args, {
      lesson: { type: 'string', multiple: true, default: [] },
      steps: { type: 'boolean' },
      out: { type: 'string' },
      force: { type: 'boolean', default: false },
    });
    if (positionals.length !== 1) throw badInput('name one folder of hand-ins');
    const [folder] = positionals;
    const files = filesIn(folder);
    if (files.length === 0) throw badInput(`there is no hand-in in ${folder}; their names end in .json`);
    const sittings = [...courseLessons(), ...flags.lesson.map(lessonAt)].map(
      (one) => new Sitting(library, one),
    );
    const provenance = provenanceOf(await library.manifest());

    const all: Graded[] = [];
    for (const file of files) all.push(...(await gradeFile(folder, file, sittings, provenance.firmware)));
    const unmarked = all.filter(({ steps }) => !steps);
    for (const { file, lesson, problem } of unmarked)
      complain(
        `avr-ecc: ${[file, lesson, problem]
          .filter(Boolean)
          .join(': ')
          .replace(/\p{Cc}/gu, ' ')}`,
      );

    const csv = TABLE_FORMATS.csv.write(flags.steps ? stepTable(all) : gradeTable(all), provenance);
    if (flags.out === undefined) print(printable(csv));
    else await writeAll([[flags.out, csv]], flags.force);
    return unmarked.length > 0 ? EXIT.failedCheck : EXIT.success;
  },
};
