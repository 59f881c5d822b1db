/** Between text and the requests and results of runs. */
import { toHex } from '../web/catalog/arithmetic';
import { mapOperands } from '../web/catalog/encoding';
import type { Kernel, Values } from '../web/catalog/kernel';
import { NotationError } from '../web/catalog/notation';
import { parseInput } from '../web/catalog/typed-input';
import { kernelNamed, type Result } from '../web/run/execute';
import { badInput, EXIT, type ExitStatus } from './command';

export function parseInputs(kernel: Kernel, texts: [name: string, hex: string][]): Values {
  const entries = texts.flatMap(([name, text]) => {
    try {
      return Object.entries(parseInput(kernel, name, text));
    } catch (error) {
      throw error instanceof NotationError ? badInput(`${name} ${error.message}`) : error;
    }
  });
  const repeated = entries.find(([name], i) => entries.findIndex(([other]) => other === name) < i);
  if (repeated) throw badInput(`${repeated[0]} is given twice`);
  return Object.fromEntries(entries);
}

/** Sorts the words of a command line into kernels and `name=HEX` inputs. */
export function splitArguments(words: string[]): { kernels: Kernel[]; inputs: [string, string][] } {
  const kernels = words.filter((word) => !word.includes('=')).map(kernelNamed);
  if (kernels.length === 0) throw badInput('name a kernel, such as p256/mul/rsr; "list" shows them all');
  const inputs = words
    .filter((word) => word.includes('='))
    .map((word): [string, string] => [word.slice(0, word.indexOf('=')), word.slice(word.indexOf('=') + 1)]);
  return { kernels, inputs };
}

export interface Answer {
  kernel: string;
  outputs: Record<string, string>;
  cycles: number;
  bodyCycles: number;
  reference: 'match' | 'mismatch';
}

export function answerOf({ request, outputs, cycles, bodyCycles, matches }: Result): Answer {
  const hexOutputs = mapOperands(kernelNamed(request.kernel).outputs, ({ name, role, size }) =>
    toHex((request.raw && role === 'element' ? outputs.stored : outputs.values)[name], size),
  );
  return {
    kernel: request.kernel,
    outputs: hexOutputs,
    cycles,
    bodyCycles,
    reference: matches ? 'match' : 'mismatch',
  };
}

export const statusOf = (...results: Result[]): ExitStatus =>
  results.every(({ matches }) => matches) ? EXIT.success : EXIT.failedCheck;
