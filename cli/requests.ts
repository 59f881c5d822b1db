/** Parses command-line text into requests, and formats the results of runs. */
import { BUILT_IN, builtInKernel } from '../web/catalog/catalog';
import { mapOperands } from '../web/catalog/model/encoding';
import type { Kernel } from '../web/catalog/model/kernel';
import type { Values } from '../web/catalog/model/operand';
import { NotationError } from '../web/catalog/notation/numbers';
import { readInput } from '../web/catalog/reader/read-input';
import { toHex } from '../web/lib/bigint';
import type { Request, Result } from '../web/run/execute';
import { MAX_SEED } from '../web/run/random';
import { badInput, EXIT, type ExitStatus } from './command';

export function parseInputs(kernel: Kernel, texts: [name: string, text: string][]): Values {
  const entries = texts.flatMap(([name, text]) => {
    try {
      return Object.entries(readInput(kernel, name, text).values);
    } catch (error) {
      throw error instanceof NotationError ? badInput(`${name} ${error.message}`) : error;
    }
  });
  const repeated = entries.find(([name], i) => entries.findIndex(([other]) => other === name) < i);
  if (repeated) throw badInput(`${repeated[0]} is given twice`);
  return Object.fromEntries(entries);
}

export const PARAM_FLAGS = { bits: { type: 'string' }, u: { type: 'string' } } as const;

/** Parses `--bits` and `--u`. Text that is not a decimal number becomes NaN, which the range check then refuses. */
export function paramsOf({ bits, u }: { bits?: string; u?: string }): Request['params'] {
  const decimal = (text?: string): number | undefined =>
    text === undefined ? undefined : /^\d+$/.test(text) ? Number(text) : NaN;
  return { bits: decimal(bits), u: decimal(u) };
}

export const SEED_FLAG = { seed: { type: 'string' } } as const;

export function seedOf({ seed }: { seed?: string }): number | undefined {
  if (seed === undefined) return undefined;
  if (!/^\d+$/.test(seed) || Number(seed) > MAX_SEED)
    throw badInput(`the seed must be a whole number from 0 to ${MAX_SEED}`);
  return Number(seed);
}

export const inputTexts = (words: string[]): [name: string, text: string][] =>
  words
    .filter((word) => word.includes('='))
    .map((word) => [word.slice(0, word.indexOf('=')), word.slice(word.indexOf('=') + 1)]);

/** Sorts the words of a command line into kernels and `name=VALUE` inputs. */
export function splitArguments(
  words: string[],
  params?: Request['params'],
): { kernels: Kernel[]; inputs: [string, string][] } {
  const named = words.filter((word) => !word.includes('=')).map(builtInKernel);
  // With several kernels, `--bits` and `--u` apply only to the variable-length ones, if there are any.
  const takes = (kernel: Kernel): boolean => Boolean(kernel.params) || !named.some((other) => other.params);
  const kernels = named.map((kernel) =>
    takes(kernel) ? BUILT_IN.resolve({ kernel: kernel.id, params }) : kernel,
  );
  if (kernels.length === 0) throw badInput('name a kernel, such as p256/mul/rsr; "list" shows them all');
  return { kernels, inputs: inputTexts(words) };
}

export interface RunAnswer {
  kernel: string;
  params?: Request['params'];
  outputs: Record<string, string>;
  cycles: number;
  bodyCycles: number;
  reference: 'match' | 'mismatch';
}

export function answerOf({ request, outputs, cycles, bodyCycles, matches }: Result): RunAnswer {
  const hexOutputs = mapOperands(BUILT_IN.resolve(request).outputs, ({ name, role, size }) =>
    toHex((request.raw && role === 'element' ? outputs.stored : outputs.values)[name], size),
  );
  return {
    kernel: request.kernel,
    ...(request.params && { params: request.params }),
    outputs: hexOutputs,
    cycles,
    bodyCycles,
    reference: matches ? 'match' : 'mismatch',
  };
}

export const statusOf = (...results: Result[]): ExitStatus =>
  results.every(({ matches }) => matches) ? EXIT.success : EXIT.failedCheck;
