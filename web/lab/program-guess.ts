/** The descriptions that a curve program may have, judged by its parameters and its names. */
import { COORDINATE_NAMES } from '../catalog/programs/coordinates';
import { formsOf, formulaNames, isPointFormula, type Job, jobOf } from '../catalog/programs/forms';
import type { Description } from '../catalog/user/build';
import { entriesOf } from '../compiler/entry';
import { assignedNames, descendantsOf, freeNames, type Module } from '../compiler/syntax/tree';
import { type Choices, choicesOf, jobIfValid, withChoices } from './program-choices';

/** A formula may hold only where a = −3, only where a = 0, or only on a Montgomery curve. */
const CURVES = ['p256', 'glv256', 'mont256'];

type Task = Pick<Choices, 'operation' | 'coordinates'>;

const plainTasks = (...operations: string[]): Task[] => operations.map((operation) => ({ operation }));

const SCALAR_TASKS = plainTasks('smul', 'ecdh', 'xmul', 'base', 'double');
const FIELD_TASKS = plainTasks('mul', 'add', 'sub', 'sqr', 'inv');

/** Jacobian coordinates are the most common, so they are tried first. */
const POINT_TASKS = [...new Set(['jacobian' as const, ...COORDINATE_NAMES])].flatMap((coordinates) =>
  ['point-add', 'point-dbl'].map((operation): Task => ({ operation, coordinates })),
);

/** A bare formula fits if it reads no point that the job lacks, and assigns one of the job's lists of results. */
function fitsFormula({ statements }: Module, job: Job): boolean {
  const names = formulaNames(job);
  const [read, assigned] = [freeNames(statements), assignedNames(statements)].map((found) =>
    [...found].map((name) => name.toUpperCase()),
  );
  const coordinates = read.filter((name) => /^[XYZ]\d$/.test(name));
  return (
    names !== undefined &&
    coordinates.every((name) => Object.hasOwn(names.inputs, name)) &&
    coordinates.includes('X2') === (job.operation === 'point-add') &&
    names.outputs.some((outputs) => Object.keys(outputs).every((name) => assigned.includes(name)))
  );
}

function tasksFor({ definitions }: Module, parameters: readonly string[]): Task[] {
  const readsBits = descendantsOf(definitions.flatMap(({ body }) => body)).some(
    (node) => node.type === 'call' && /^bits?$/.test(node.name),
  );
  if (/^[xX]/.test(parameters.at(0) ?? 'x')) return [...POINT_TASKS, ...FIELD_TASKS];
  return readsBits ? [...SCALAR_TASKS, ...FIELD_TASKS] : [...FIELD_TASKS, ...POINT_TASKS];
}

/** The likeliest come first. As much as possible is kept of the present description. */
export function candidatesFor(module: Module, present: Description): Description[] {
  const { names } = entriesOf(module);
  const entry = names.includes(present.entry) ? present.entry : names[0];
  const parameters = module.definitions.find(({ name }) => name === entry)?.parameters;
  const fits = (job: Job): boolean =>
    parameters
      ? formsOf(job).inputs.some(({ length }) => length === parameters.length)
      : isPointFormula(job.operation) && fitsFormula(module, job);
  const kept = jobIfValid(present) ? [choicesOf(present)] : [];
  const curves = new Set([...kept.map(({ curve }) => curve), ...CURVES]);
  const tasks = tasksFor(module, parameters ?? []);
  return [...kept, ...[...curves].flatMap((curve) => tasks.map((task) => ({ ...task, curve })))]
    .map((choices) => withChoices({ ...present, entry }, choices))
    .filter((description) => fits(jobOf(description)));
}
