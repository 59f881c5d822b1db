import { RunError } from '../web/catalog/model/errors';
import { DescriptionError } from '../web/catalog/user/error';
import { FormatError } from '../web/lib/errors';

export const badInput = (message: string): RunError => new RunError('bad-request', message);

/** Reports a bad file or a bad description as bad input, so that callers meet only one kind of error. */
export async function withInputErrors<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof FormatError || error instanceof DescriptionError ? badInput(error.message) : error;
  }
}

/** Looks up the choice that a flag names. Throws a bad-input error that lists the choices if there is none. */
export function lookUpChoice<T>(what: string, name: string, choices: Iterable<[string, T]>): T {
  const all = new Map(choices);
  const choice = all.get(name);
  if (choice === undefined)
    throw badInput(`there is no ${what} called "${name}"; choose from: ${[...all.keys()].join(', ')}`);
  return choice;
}

export const oneOf = <T extends string>(what: string, name: string, names: readonly T[]): T =>
  lookUpChoice(
    what,
    name,
    names.map((one): [string, T] => [one, one]),
  );
