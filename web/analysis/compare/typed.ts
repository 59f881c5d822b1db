/** Values typed for several kernels at once. */
import type { Kernel, Values } from '../../catalog/kernel';
import { NotationError } from '../../catalog/notation';
import { parseInput } from '../../catalog/typed-input';
import { RunError } from '../../run/errors';
import { withTyped } from './inputs';

export const inputNamesOf = (kernels: readonly Kernel[]): string[] => [
  ...new Set(kernels.flatMap(({ inputs }) => inputs.map(({ name }) => name))),
];

/** As the first of the kernels that can read it does. */
function parsed(kernels: readonly Kernel[], name: string, text: string): Values {
  let problem: string | undefined;
  for (const kernel of kernels.filter(({ example }) => Object.hasOwn(example, name))) {
    try {
      return parseInput(kernel, name, text);
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      problem ??= `${name} ${error.message}`;
    }
  }
  throw new RunError(
    'bad-request',
    problem ?? `no kernel here has an input "${name}"; they take ${inputNamesOf(kernels).join(', ')}`,
  );
}

/** Throws if a text cannot be read, or if none of the kernels can take its value. */
export function parseTyped(
  kernels: readonly Kernel[],
  texts: readonly [name: string, text: string][],
): Values {
  const typed: Values = {};
  for (const [name, value] of texts.flatMap(([name, text]) => Object.entries(parsed(kernels, name, text)))) {
    if (name in typed) throw new RunError('bad-request', `${name} is given twice`);
    typed[name] = value;
  }
  for (const name of Object.keys(typed)) {
    const outcomes = kernels
      .filter(({ example }) => name in example)
      .map((kernel) => withTyped(kernel, {}, typed));
    if (!outcomes.some(({ inputs }) => name in inputs))
      throw new RunError('refused', `no kernel here can take this ${name}: ${outcomes[0].refusals[name]}`);
  }
  return typed;
}
