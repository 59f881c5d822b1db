/**
 * A job is a named set of kernels that Compare measures, such as all that multiply in a 256-bit field. Each kernel
 * belongs to the job for its task and size.
 */
import { BASELINE_PAIRS, KERNELS } from './kernels/kernels';
import { isField } from './model/curves';
import type { Kernel } from './model/kernel';
import { operationOf } from './model/specification';
import { TASK_TEXTS, type TaskText } from './operations/tasks';

export type Task = TaskText & { id: string };

const ALL_TASKS: readonly Task[] = Object.entries(TASK_TEXTS).map(([id, text]) => ({ id, ...text }));

export interface Job {
  /** The job's name in links and on the command line. */
  id: string;
  question: string;
  kernels: readonly Kernel[];
  task?: Task;
  /** The size of its kernels, or undefined if the job covers every size. */
  bits?: number;
}

export function taskOf(kernel: Kernel): Task {
  const { task, onIntegers } = operationOf(kernel);
  const id = onIntegers && !isField(kernel.family) ? onIntegers.task : task;
  return ALL_TASKS.find((one) => one.id === id) as Task;
}

/** The tasks that have a built-in kernel. */
export const TASKS = ALL_TASKS.filter((task) => KERNELS.some((kernel) => taskOf(kernel) === task));

/** A kernel's size in bits. The papers compare fields of 160 to 176 bits with each other, so those count as 160. */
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

/** Links omit the default job, so it must never change. */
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
  findJob(`${taskOf(kernel).id}-${sizeOf(kernel)}`) ?? findJob(taskOf(kernel).id) ?? pickedJob([]);

export const pickedJob = (kernels: readonly Kernel[]): Job => ({
  id: 'picked',
  question: 'Kernels of your choice',
  kernels,
});
