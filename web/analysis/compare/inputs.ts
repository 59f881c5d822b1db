/** Giving several kernels the same inputs, as far as their domains allow. */
import { sizeOf } from '../../catalog/jobs';
import { pointsOf, rangeProblem, refusalOf } from '../../catalog/model/domain';
import type { Kernel } from '../../catalog/model/kernel';
import { lacksNonce, withDerivedNonce } from '../../catalog/model/nonce';
import type { Operand, Values } from '../../catalog/model/operand';
import { operationOf } from '../../catalog/model/specification';
import type { Reference } from '../../catalog/reference/reference';
import { groupBy } from '../../lib/collections';
import type { Request } from '../../run/execute';
import { randomInputs } from '../../run/random';

export interface InputChoice {
  /** The seed of random inputs. Without a seed, each kernel takes its own example. */
  seed?: number;
  /** Typed values override the seeded or example inputs, in each kernel that can take them. */
  typed: Values;
  /** Sign with the example's or the seed's k although d or e is typed, as a link without `nonce` asks. */
  keepsNonce?: boolean;
}

export interface PlannedRun {
  request: Request;
  /** Why a typed value was not used, and where a signature's k came from. */
  notes: string[];
}

interface Drawn {
  kernel: Kernel;
  inputs: Values;
}

/** The groups of inputs that are replaced together: the coordinates of each point, and every other input alone. */
function unitsOf(kernel: Kernel): string[][] {
  const points = pointsOf(kernel).map((names) => names.filter((name) => name in kernel.example));
  const others = kernel.inputs.filter(({ name }) => !points.flat().includes(name));
  return [...points, ...others.map(({ name }) => [name])];
}

/** Makes bad inputs count as refused. A kernel that checks its inputs would run on them, but without doing the job. */
const strict = (kernel: Kernel): Kernel => ({ ...kernel, checksInputs: false });

/** Gives kernels of one size the same number for each operand: the drawn value that most of them can take. */
function shareNumbers(all: readonly Drawn[]): void {
  const slots = all.flatMap(({ kernel, inputs }) =>
    kernel.inputs.filter(({ role }) => role !== 'coordinate').map((operand) => ({ kernel, inputs, operand })),
  );
  const takes = ({ kernel, operand }: { kernel: Kernel; operand: Operand }, value: bigint): boolean =>
    !rangeProblem(strict(kernel), operand, value, false);
  for (const group of groupBy(slots, ({ kernel, operand }) => `${sizeOf(kernel)} ${operand.name}`).values()) {
    const { name } = group[0].operand;
    const [{ value, takers }] = [...new Set(group.map(({ inputs }) => inputs[name]))]
      .map((value) => ({ value, takers: group.filter((slot) => takes(slot, value)) }))
      .sort((a, b) => b.takers.length - a.takers.length);
    for (const { inputs } of takers) inputs[name] = value;
  }
}

/** Gives kernels on one curve the same points. A point cannot be shared with another curve. */
function sharePoints(all: readonly Drawn[]): void {
  const slots = all.flatMap(({ kernel, inputs }) =>
    pointsOf(kernel).map(([x, y]) => ({ kernel, inputs, x, y })),
  );
  for (const group of groupBy(slots, ({ kernel, x }) => `${kernel.family.id} ${x}`).values()) {
    const first = (group.find(({ inputs, y }) => y in inputs) ?? group[0]).inputs;
    for (const { inputs, x, y } of group) {
      inputs[x] = first[x];
      if (y in inputs) inputs[y] = first[y];
    }
  }
}

/** Inputs are not shared between sizes, since a short scalar would make a long curve look fast. */
function seededInputs(kernels: readonly Kernel[], seed: number, reference: Reference): Values[] {
  const drawn = kernels.map((kernel) => randomInputs(kernel, seed, reference));
  const all = kernels.map((kernel, i) => ({ kernel, inputs: { ...drawn[i] } }));
  // A signature is valid only for its own key and hash, so a verification keeps its inputs.
  const free = all.filter(({ kernel }) => !operationOf(kernel).checksSignature);
  shareNumbers(free);
  sharePoints(free);
  return all.map(({ kernel, inputs }, i) => (refusalOf(strict(kernel), inputs, false) ? drawn[i] : inputs));
}

/** Applies each typed value that the kernel can take. `refusals` says, by name, why it cannot take the others. */
export function withTyped(
  kernel: Kernel,
  inputs: Values,
  typed: Values,
): { inputs: Values; refusals: Record<string, string> } {
  const changes = unitsOf(kernel)
    .map((unit) => unit.filter((name) => name in typed))
    .filter((names) => names.length > 0)
    .map((names): Values => Object.fromEntries(names.map((name) => [name, typed[name]])));
  const refusalWith = (next: Values): string | undefined =>
    refusalOf(strict(kernel), { ...kernel.example, ...next }, false)?.message.split(', unless')[0];

  // All changes are tried together first: two typed points may be valid together, although one alone is not.
  const whole = changes.reduce((all, change) => ({ ...all, ...change }), inputs);
  if (changes.length === 0 || !refusalWith(whole)) return { inputs: whole, refusals: {} };
  const refusals: Record<string, string> = {};
  for (const change of changes) {
    const refusal = refusalWith({ ...inputs, ...change });
    if (refusal) for (const name of Object.keys(change)) refusals[name] = refusal;
    else inputs = { ...inputs, ...change };
  }
  return { inputs, refusals };
}

export function planRuns(
  kernels: readonly Kernel[],
  { seed, typed, keepsNonce }: InputChoice,
  reference: Reference,
): PlannedRun[] {
  const drawn: Values[] =
    seed === undefined ? kernels.map(() => ({})) : seededInputs(kernels, seed, reference);
  return kernels.map((kernel, i) => {
    const { inputs, refusals } = withTyped(kernel, drawn[i], typed);
    const notes = Object.entries(refusals).map(([name, why]) => `keeps its own ${name}: ${why}`);
    const taken = Object.fromEntries(Object.entries(typed).filter(([name, value]) => inputs[name] === value));
    if (operationOf(kernel).hasNonce && lacksNonce(taken)) {
      inputs.k = keepsNonce ? (inputs.k ?? kernel.example.k) : withDerivedNonce(kernel, inputs).k;
      notes.push(keepsNonce ? 'signs with a public k, as this link asks' : 'derives k by RFC 6979');
    }
    if (operationOf(kernel).hasNonce && 'k' in taken) notes.push('signs with the typed k as its nonce');
    return { request: { kernel: kernel.id, params: kernel.params, inputs, raw: false }, notes };
  });
}
