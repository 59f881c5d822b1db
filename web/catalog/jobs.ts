/** The questions that a comparison starts from. Each kernel answers one task at one size. */
import { BASELINE_PAIRS, KERNELS } from './kernels/kernels';
import { isField } from './model/curves';
import type { Kernel } from './model/kernel';
import { operationOf } from './model/specification';
import { TASK_TEXTS, type TaskText } from './operations/tasks';

export type Task = TaskText & { id: string };

export const TASKS: readonly Task[] = Object.entries(TASK_TEXTS).map(([id, text]) => ({ id, ...text }));

export interface Job {
  /** Links and the command line name it by this. */
  id: string;
  question: string;
  kernels: readonly Kernel[];
  task?: Task;
  /** Unless it takes in every size. */
  bits?: number;
}

export function taskOf(kernel: Kernel): Task {
  const { task, onIntegers } = operationOf(kernel);
  const id = onIntegers && !isField(kernel.family) ? onIntegers.task : task;
  return TASKS.find((one) => one.id === id) as Task;
}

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
