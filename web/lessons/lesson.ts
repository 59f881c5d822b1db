/** A lesson's file, read into its parts. docs/writing-a-lesson.md describes the format. */
import { lexer, type Token } from 'marked';
import { parse as parseYaml, YAMLParseError } from 'yaml';
import { z } from 'zod';
import { FormatError } from '../avr/reader';
import { messageOf } from '../run/errors';

const VERSION = 1;

export const MOST_LESSON_BYTES = 200_000;

const text = z.string().min(1);

const head = z.strictObject({
  format: z.literal(`${VERSION}`),
  id: z.string().regex(/^[a-z][a-z\d-]{0,59}$/, 'it takes small letters, digits and hyphens'),
  title: text.max(120),
  minutes: z.coerce.number().int().positive(),
  outcomes: z.array(text).min(1),
  /** Each is a lesson's id, or any other text. */
  needs: z.array(text).default([]),
  runs: z.record(z.string(), text).default({}),
  terms: z.record(text, text).default({}),
});

const question = z
  .strictObject({
    ask: text,
    answer: text.optional(),
    unit: text.optional(),
    /** How far off a number may be, in per cent. */
    within: z.coerce.number().min(0).default(0),
    /** Each choice, with the condition on which it is the right one. */
    choices: z.record(text, text).optional(),
    then: text.optional(),
    /** What the step's words take for granted. */
    holds: z.array(text).default([]),
  })
  .refine(({ answer, choices }) => !answer !== !choices, 'give either "answer" or "choices"');

const task = z.strictObject({
  entry: text,
  as: text,
  modulus: text.optional(),
  /** Beyond being right: each goal, with the condition that meets it. */
  goals: z.record(text, text).default({}),
  hint: text.optional(),
});

export type Question = z.infer<typeof question>;
export type Exercise = z.infer<typeof task> & { start: string; solution: string };

/** Its texts are Markdown, and still have their `{{ holes }}`. */
export interface Step {
  /** From its title. Answers and links hold this. */
  id: string;
  title: string;
  text: string;
  /** A link to the view beside it. */
  show?: string;
  question?: Question;
  exercise?: Exercise;
  /** Shown once the question is answered, or the exercise passed. */
  after: string;
}

/** Its first step is the introduction. */
export type Lesson = z.infer<typeof head> & { steps: Step[]; source: string };

const INTRODUCTION = 'introduction';
const BLOCKS = ['show', 'predict', 'exercise', 'asm start', 'asm solution'];

/** Every value stays a string, so that hex such as 1e10 is not taken for a number. */
function yamlIn(source: string, where: string): unknown {
  try {
    return parseYaml(source, { schema: 'failsafe', logLevel: 'error' });
  } catch (error) {
    const line = error instanceof YAMLParseError && source.split('\n')[(error.linePos?.[0].line ?? 0) - 1];
    const cause = messageOf(error).split(/ at line |\n/)[0];
    const advice = line
      ? `, at "${line.trim()}". Text with a colon in it, or a brace first, needs quotes`
      : '';
    throw new FormatError(`${where} is not YAML: ${cause}${advice}`);
  }
}

function fieldsOf<T>(schema: z.ZodType<T>, value: unknown, where: string): T {
  const { data, error } = schema.safeParse(value);
  if (data) return data;
  const [{ path, message }] = (error as z.ZodError).issues;
  throw new FormatError(`${where} is wrong${path.length > 0 ? ` at "${path.join('.')}"` : ''}: ${message}`);
}

function stepOf(title: string, tokens: Token[]): Step {
  const blocks = new Map<string, string>();
  const prose = { text: '', after: '' };
  for (const token of tokens) {
    const kind = token.type === 'code' ? `${token.lang}` : '';
    if (blocks.has(kind)) throw new FormatError(`“${title}” has two ${kind} blocks`);
    if (token.type === 'code' && BLOCKS.includes(kind)) blocks.set(kind, token.text as string);
    else prose[blocks.has('predict') || blocks.has('exercise') ? 'after' : 'text'] += token.raw;
  }
  const block = <T>(kind: string, schema: z.ZodType<T>): T | undefined => {
    const [source, where] = [blocks.get(kind), `the ${kind} block of “${title}”`];
    return source === undefined ? undefined : fieldsOf(schema, yamlIn(source, where), where);
  };
  const [asked, set] = [block('predict', question), block('exercise', task)];
  const [start, solution] = [blocks.get('asm start'), blocks.get('asm solution')];
  if (asked && set) throw new FormatError(`“${title}” has both a question and an exercise`);
  if (!set !== !start || !set !== !solution)
    throw new FormatError(`“${title}” needs all three of the blocks exercise, asm start and asm solution`);
  return {
    id: (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['step']).join('-'),
    title,
    text: prose.text.trim(),
    show: blocks.get('show')?.trim(),
    question: asked,
    exercise: set && { ...set, start: `${start}\n`, solution: `${solution}\n` },
    after: prose.after.trim(),
  };
}

function stepsIn(markdown: string): Step[] {
  const sections: { title: string; tokens: Token[] }[] = [{ title: 'Introduction', tokens: [] }];
  for (const token of lexer(markdown)) {
    if (token.type === 'heading' && token.depth === 2) sections.push({ title: token.text, tokens: [] });
    else sections[sections.length - 1].tokens.push(token);
  }
  if (sections.length === 1) throw new FormatError('it has no step; each starts with a line "## Title"');
  const steps = sections.map(({ title, tokens }) => stepOf(title, tokens));
  const twice = steps.find(({ id }, i) => steps.findIndex((other) => other.id === id) < i);
  if (twice?.id === INTRODUCTION)
    throw new FormatError('no step may be called “Introduction”, which is the text before the first step');
  if (twice) throw new FormatError(`two steps are called “${twice.title}”`);
  return steps;
}

/** Throws a FormatError that says what is wrong. Expressions are not looked at until their step is run. */
export function parseLesson(file: string): Lesson {
  const source = file.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const [, fields, markdown] = /^\s*---[ \t]*\n(.*?)\n---[ \t]*(?:\n|$)(.*)$/s.exec(source) ?? [];
  if (fields === undefined)
    throw new FormatError('it is no lesson, which starts with its fields between two lines of "---"');
  const where = 'the head of the lesson';
  const value = yamlIn(fields, where);
  const { format } = z.object({ format: z.coerce.number() }).safeParse(value).data ?? { format: VERSION };
  if (format > VERSION)
    throw new FormatError(`it is for a newer explorer, in version ${format} of the format`);
  return { ...fieldsOf(head, value, where), steps: stepsIn(markdown), source };
}
