/** The questions that a comparison starts from. Each kernel answers one task at one size. */
import { BASELINE_PAIRS, KERNELS } from './catalog';
import { isField } from './model/curves';
import type { Kernel, Operation } from './model/kernel';

export interface Task {
  id: string;
  title: string;
  operations: Operation[];
  /** It is on plain integers, and not in a field. */
  isPlain?: boolean;
  questionAt(bits: number): string;
}

const inField = (id: string, verb: string, operations: Operation[]): Task => ({
  id,
  title: `${verb} in a field`,
  operations,
  questionAt: (bits) => `${verb} in a ${bits}-bit field`,
});

/** The best attack on a curve takes about the square root of its order in steps. */
const onCurve = (id: string, title: string, operations: Operation[]): Task => ({
  id,
  title,
  operations,
  questionAt: (bits) => `${title} at about ${bits / 2}-bit security`,
});

const onIntegers = (id: string, verb: string, operation: Operation): Task => ({
  id,
  title: `${verb} numbers`,
  operations: [operation],
  isPlain: true,
  questionAt: (bits) => `${verb} ${bits}-bit numbers`,
});

export const TASKS: readonly Task[] = [
  onIntegers('multiply', 'Multiply', 'mul'),
  onIntegers('square', 'Square', 'sqr'),
  inField('field-multiply', 'Multiply', ['mul']),
  inField('field-square', 'Square', ['sqr']),
  inField('field-add', 'Add or subtract', ['add', 'sub']),
  inField('field-invert', 'Invert', ['inv']),
  inField('field-scale', 'Scale or convert', ['mul16', 'encode', 'decode']),
  onCurve('point-add', 'Add points', ['point-add']),
  onCurve('point-double', 'Double a point', ['point-dbl']),
  onCurve('scalar', 'Scalar multiplication', ['smul', 'xmul', 'base']),
  onCurve('protocol', 'Agree, sign or verify', ['double', 'ecdh', 'sign', 'verify']),
];

export interface Job {
  /** Links and the command line name it by this. */
  id: string;
  question: string;
  kernels: readonly Kernel[];
  task?: Task;
  /** Unless it takes in every size. */
  bits?: number;
}

export const taskOf = ({ operation, family }: Kernel): Task =>
  TASKS.find(
    ({ operations, isPlain = false }) => operations.includes(operation) && isPlain !== isField(family),
  ) as Task;

/** The papers set fields of 160 to 176 bits against each other, so those count as one size. */
export const sizeOf = ({ family: { bytes } }: Kernel): number =>
  bytes > 20 && bytes <= 22 ? 160 : 8 * bytes;

function jobsOf(task: Task): Job[] {
  const kernels = KERNELS.filter((kernel) => taskOf(kernel) === task).sort((a, b) => sizeOf(a) - sizeOf(b));
  const bySize = [...new Set(kernels.map(sizeOf))].map((bits) => ({
    id: `${task.id}-${bits}`,
    question: task.questionAt(bits),
    kernels: kernels.filter((kernel) => sizeOf(kernel) === bits),
    task,
    bits,
  }));
  return [...bySize, { id: task.id, question: `${task.title}, at every size`, kernels, task }];
}

/** Links leave this one out, so it never changes. */
export const DEFAULT_JOB: Job = {
  id: 'rsr',
  question: 'RSR against Karatsuba, then reduce',
  kernels: BASELINE_PAIRS.flat(),
};

const BY_TASK = TASKS.flatMap(jobsOf);

export const WHOLE_CATALOGUE: Job = {
  id: 'all',
  question: 'The whole catalogue',
  kernels: BY_TASK.flatMap(({ bits, kernels }) => (bits ? kernels : [])),
};

export const JOBS: readonly Job[] = [DEFAULT_JOB, ...BY_TASK, WHOLE_CATALOGUE];

export const findJob = (id: string | undefined): Job | undefined => JOBS.find((job) => job.id === id);

export const jobOf = (kernel: Kernel): Job =>
  findJob(`${taskOf(kernel).id}-${sizeOf(kernel)}`) ?? (findJob(taskOf(kernel).id) as Job);

export const pickedJob = (kernels: readonly Kernel[]): Job => ({
  id: 'picked',
  question: 'Kernels of your choice',
  kernels,
});
