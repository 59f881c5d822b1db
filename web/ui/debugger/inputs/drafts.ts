/** From what is typed in the fields to inputs, or to a message at a field. */
import { pointsOf, rangeProblem, refusalOf } from '../../../catalog/model/domain';
import { convertInputs } from '../../../catalog/model/encoding';
import type { Kernel } from '../../../catalog/model/kernel';
import { editInputs, withDerivedNonce } from '../../../catalog/model/nonce';
import type { Values } from '../../../catalog/model/operand';
import { operationOf } from '../../../catalog/model/specification';
import { NotationError } from '../../../catalog/notation/numbers';
import { formatOperand, type Notation } from '../../../catalog/notation/operands';
import { attempt, readInput } from '../../../catalog/reader/read-input';

/** What a field's text means depends on these. */
export interface InputForm {
  kernel: Kernel;
  notation: Notation;
  raw: boolean;
}

export interface Draft {
  text: string;
  /** How the paste was read that this text stands in for. */
  how?: string;
}

/** By input name, for the fields that the user has touched. */
export type Drafts = Record<string, Draft>;

export interface DraftValues {
  /** The current inputs, with each draft that is in its input's range. */
  inputs: Values;
  /** By input name. With any of these, `inputs` must not be run. */
  errors: Record<string, string>;
  /** By input name, how a text was read that is no plain number. */
  notes: Record<string, string | undefined>;
}

export const isValid = ({ errors }: DraftValues): boolean => Object.keys(errors).length === 0;

/** An empty k asks for a derived one. */
const isClearedNonce = (kernel: Kernel, name: string, { text }: Draft): boolean =>
  Boolean(operationOf(kernel).hasNonce) && name === 'k' && text.trim() === '';

function format({ kernel, notation }: InputForm, name: string, value: bigint): string {
  const operand = kernel.inputs.find((input) => input.name === name);
  return formatOperand(kernel, value, notation, operand);
}

/** @param typedNonce as for `editInputs` */
export function readDrafts(
  form: InputForm,
  current: Values,
  drafts: Drafts,
  typedNonce?: bigint,
): DraftValues {
  const { kernel, notation, raw } = form;
  const edits: Values = {};
  const errors: DraftValues['errors'] = {};
  const notes: DraftValues['notes'] = {};
  const filled = Object.entries(drafts).filter(([name, draft]) => !isClearedNonce(kernel, name, draft));
  for (const [name, { text, how }] of filled) {
    const reading = attempt(() => readInput(kernel, name, text, notation));
    if (reading instanceof NotationError) {
      errors[name] = `${name} ${reading.message}`;
      continue;
    }
    notes[name] = how ?? reading.how;
    const problem = kernel.inputs
      .filter((operand) => operand.name in reading.values)
      .map((operand) => rangeProblem(kernel, operand, reading.values[operand.name], raw))
      .find(Boolean);
    if (problem) errors[name] = problem.message;
    else Object.assign(edits, reading.values);
  }
  const edited = editInputs(kernel, current, edits, typedNonce);
  const inputs = filled.length < Object.keys(drafts).length ? withDerivedNonce(kernel, edited) : edited;
  const refusal = Object.keys(errors).length === 0 && refusalOf(kernel, inputs, raw);
  if (refusal) errors[refusal.input] = refusal.message;
  return { inputs, errors, notes };
}

/** The drafts after typing in one field. A key, a point or a signature is shown as the values that it sets. */
export function withText(form: InputForm, drafts: Drafts, name: string, text: string): Drafts {
  const reading = attempt(() => readInput(form.kernel, name, text, form.notation));
  if (reading instanceof NotationError || !reading.isCompound) return { ...drafts, [name]: { text } };
  const parts = Object.entries(reading.values);
  const noted = name in reading.values ? name : parts[0][0];
  const filled = parts.map(([part, value]): [string, Draft] => [
    part,
    { text: format(form, part, value), how: part === noted ? reading.how : undefined },
  ]);
  return Object.fromEntries([...Object.entries(drafts).filter(([other]) => other !== name), ...filled]);
}

/**
 * The drafts after a switch of Notation or Raw. Good values are rewritten in the new form. Refused text stays, to be
 * read again, and so do both coordinates of a point that is off its curve.
 */
export function rewriteDrafts(from: InputForm, to: InputForm, current: Values, drafts: Drafts): Drafts {
  const { kernel } = from;
  const { inputs, errors } = readDrafts(from, current, drafts);
  const values = from.raw === to.raw ? inputs : convertInputs(kernel, inputs, from.raw, to.raw);
  const offCurve = pointsOf(kernel).filter(([, y]) => errors[y]?.includes('is not a point'));
  const stays = (name: string, draft: Draft): boolean =>
    name in errors || offCurve.flat().includes(name) || isClearedNonce(kernel, name, draft);
  return Object.fromEntries(
    Object.entries(drafts).map(([name, draft]) => [
      name,
      stays(name, draft) ? draft : { text: format(to, name, values[name]) },
    ]),
  );
}
