/** Checks and reads what a caller gives to a run. */
import type { Kernel } from '../web/catalog/model/kernel';
import type { Values } from '../web/catalog/model/operand';
import { NotationError } from '../web/catalog/notation/numbers';
import { readInput } from '../web/catalog/reader/read-input';
import { MAX_SEED } from '../web/run/random';
import { badInput } from './errors';

export type GivenInputs = [name: string, value: bigint | string][];

/** A JavaScript number is refused, since one above 2^53 has already lost its low digits. */
function valuesOf(kernel: Kernel, name: string, value: unknown): Values {
  if (typeof value === 'bigint' && value < 0n) throw badInput(`${name} must not be negative`);
  if (typeof value === 'bigint') return { [name]: value };
  if (typeof value !== 'string') throw badInput(`${name} must be a bigint, such as 6n, or text`);
  try {
    return readInput(kernel, name, value).values;
  } catch (error) {
    throw error instanceof NotationError ? badInput(`${name} ${error.message}`) : error;
  }
}

export function parseInputs(kernel: Kernel, given: GivenInputs): Values {
  const entries = given.flatMap(([name, value]) => Object.entries(valuesOf(kernel, name, value)));
  const repeated = entries.find(([name], i) => entries.findIndex(([other]) => other === name) < i);
  if (repeated) throw badInput(`${repeated[0]} is given twice`);
  return Object.fromEntries(entries);
}

export function validateSeed(seed: number | undefined): number | undefined {
  if (seed !== undefined && (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED))
    throw badInput(`the seed must be a whole number from 0 to ${MAX_SEED}`);
  return seed;
}

export function validateProofSeconds(seconds: number | undefined): number | undefined {
  if (seconds !== undefined && !(typeof seconds === 'number' && seconds > 0))
    throw badInput('the time limit of a proof must be a number of seconds above 0, such as 60');
  return seconds;
}
