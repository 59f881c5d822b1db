/** From what is typed in the fields to inputs, or to a message at a field. */
import { refusalOf } from '../../../catalog/domain';
import type { Kernel, Values } from '../../../catalog/kernel';
import { NotationError } from '../../../catalog/notation';
import { type Notation, parseInput } from '../../../catalog/typed-input';

/** Text by input name, for the fields that the user has touched. */
export type Drafts = Record<string, string>;

export interface Reading {
  inputs: Values;
  /** By input name. With any of these, `inputs` must not be run. */
  errors: Record<string, string>;
}

export const isGood = ({ errors }: Reading): boolean => Object.keys(errors).length === 0;

export function readDrafts(
  kernel: Kernel,
  current: Values,
  drafts: Drafts,
  notation: Notation,
  raw: boolean,
): Reading {
  const reading: Reading = { inputs: { ...current }, errors: {} };
  for (const [name, text] of Object.entries(drafts)) {
    try {
      Object.assign(reading.inputs, parseInput(kernel, name, text, notation));
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      reading.errors[name] = `${name} ${error.message}`;
    }
  }
  const refusal = isGood(reading) ? refusalOf(kernel, reading.inputs, raw) : undefined;
  if (refusal) reading.errors[refusal.input] = refusal.message;
  return reading;
}

/** The drafts after typing in one field. A whole point, once pasted, is shown as its two coordinates. */
export function withText(
  kernel: Kernel,
  drafts: Drafts,
  [name, text]: [string, string],
  notation: Notation,
  format: (value: bigint) => string,
): Drafts {
  try {
    const values = Object.entries(parseInput(kernel, name, text, notation));
    if (values.length > 1)
      return { ...drafts, ...Object.fromEntries(values.map(([key, value]) => [key, format(value)])) };
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
  }
  return { ...drafts, [name]: text };
}
