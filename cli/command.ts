import type { Readable } from 'node:stream';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { RunError } from '../web/catalog/model/errors';
import { messageOf } from '../web/lib/errors';
import type { AssetLoader } from '../web/run/asset-loader';

export const EXIT = { success: 0, failedCheck: 1, badInput: 2 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** What a command may use of the outside world. */
export interface Context {
  assets: AssetLoader;
  input: Readable;
  print(line: string): void;
  /** For errors and warnings, which must stay out of what a program reads. */
  complain(line: string): void;
  /** Aborted when nobody reads what is printed any more. */
  outputClosed?: AbortSignal;
}

export interface Command {
  usage: string;
  summary: string;
  run(args: string[], context: Context): Promise<ExitStatus>;
}

export const badInput = (message: string): RunError => new RunError('bad-request', message);

export const JSON_FLAG = { json: { type: 'boolean' } } as const;

type Options = NonNullable<ParseArgsConfig['options']>;
type Parsed<T extends Options> = ReturnType<typeof parseArgs<{ options: T; allowPositionals: true }>>;

export function parseFlags<T extends Options>(args: string[], options: T): Parsed<T> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw badInput(messageOf(error).split('. ')[0]);
  }
}

export function expectNoArguments(positionals: string[]): void {
  if (positionals.length > 0) throw badInput(`unexpected argument "${positionals[0]}"`);
}

export const json = (value: unknown): string => JSON.stringify(value, null, 2);

/** The choice that a flag names. */
export function chosen<T>(what: string, name: string, choices: Iterable<[string, T]>): T {
  const all = new Map(choices);
  const choice = all.get(name);
  if (choice === undefined)
    throw badInput(`there is no ${what} called "${name}"; choose from: ${[...all.keys()].join(', ')}`);
  return choice;
}
