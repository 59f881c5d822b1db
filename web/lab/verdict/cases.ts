/** The test cases that a user's kernel is run on. */
import { coefficientsOf, withCoefficients } from '../../catalog/model/algebra';
import { curveOf, isField, isPolynomial } from '../../catalog/model/curves';
import { pointsOf, refusalOf } from '../../catalog/model/domain';
import { exampleOf, hasRawForm, mapOperands } from '../../catalog/model/encoding';
import type { Kernel } from '../../catalog/model/kernel';
import type { Operand, Values } from '../../catalog/model/operand';
import { OPERATIONS } from '../../catalog/operations/registry';
import type { Reference } from '../../catalog/reference/reference';
import { bitLength, fromLittleEndian } from '../../lib/bigint';
import { range } from '../../lib/collections';
import { randomInputs, seededBytes } from '../../run/random';

export const CASE_KINDS = ['edge', 'carry-heavy', 'random'] as const;
export type CaseKind = (typeof CASE_KINDS)[number];

export interface Case {
  kind: CaseKind;
  inputs: Values;
  /** The inputs are in stored form. Carries arise in the stored bytes, so byte patterns are given that way. */
  raw: boolean;
}

/** The inputs that can be chosen one by one. Points are left out, since their coordinates depend on each other. */
export const freeInputsOf = ({ inputs }: Kernel): Operand[] =>
  inputs.filter(({ role }) => role !== 'coordinate');

/** The exclusive upper bound on the values that the verdict tries for an operand. */
function limitOf(kernel: Kernel, { role, size, below }: Operand): bigint {
  const { family, inputsBelow } = kernel;
  if (role === 'scalar' || role === 'blind') return curveOf(kernel).n;
  if (isPolynomial(family))
    return 1n << BigInt(family.polynomials.degree * family.polynomials.coefficientBits);
  if (role === 'element' && inputsBelow) return inputsBelow;
  return isField(family) && role !== 'integer' ? family.p : (below ?? 1n << BigInt(8 * size));
}

/** Brings a byte pattern into the operand's range, changing as few bits as possible. */
function fitIntoRange(kernel: Kernel, operand: Operand, pattern: bigint): bigint {
  const { family } = kernel;
  const limit = limitOf(kernel, operand);
  const value = BigInt.asUintN(bitLength(limit - 1n), pattern);
  if (isPolynomial(family) && operand.role !== 'scalar')
    return withCoefficients(
      family,
      coefficientsOf(family, value).map((one) => Math.min(one, Number(family.p) - 1)),
    );
  return value < limit ? value : value & (limit - 1n);
}

export const isInRange = (kernel: Kernel, { inputs, raw }: Omit<Case, 'kind'>): boolean =>
  !refusalOf({ ...kernel, checksInputs: false }, inputs, raw) &&
  freeInputsOf(kernel).every((operand) => inputs[operand.name] < limitOf(kernel, operand));

function edgesOf(kernel: Kernel, operand: Operand): bigint[] {
  const { family } = kernel;
  const limit = limitOf(kernel, operand);
  const half = 1n << BigInt(4 * operand.size);
  const nearP = isField(family) ? [family.p - 1n, family.p, family.p + 1n, family.p >> 1n] : [];
  const all = [
    limit - 1n,
    1n,
    0n,
    limit - 2n,
    2n,
    half - 1n,
    half * (half - 1n),
    half,
    limit >> 1n,
    ...nearP,
  ];
  return [...new Set(all.map((value) => fitIntoRange(kernel, operand, value)))];
}

function* edgeCases(kernel: Kernel): Generator<Case> {
  const raw = hasRawForm(kernel);
  const [first, ...others] = freeInputsOf(kernel);
  for (const preset of kernel.presets)
    yield {
      kind: 'edge',
      inputs: { ...exampleOf(kernel, preset.raw ?? false), ...preset.inputs },
      raw: preset.raw ?? false,
    };
  if (!first) return;
  const [example, seconds] = [
    exampleOf(kernel, raw),
    others.length > 0 ? edgesOf(kernel, others[0]) : [undefined],
  ];
  for (const second of seconds) {
    for (const value of edgesOf(kernel, first)) {
      const inputs = {
        ...example,
        [first.name]: value,
        ...(second !== undefined && { [others[0].name]: second }),
      };
      yield { kind: 'edge', inputs, raw };
    }
  }
}

/** Each case draws its runs of bytes from one palette. `undefined` stands for a random byte. */
const PALETTES = [
  [0, 1, 0xff, 0xff, undefined],
  [0xff, 0xff, 0xff, 0xfe, undefined],
  [0, 0, 0xff, 1],
  [0xff, 0xff, 0xff, 0xff, 0xff, 0, 1],
  [0, 0xff, 0x80, 0x7f, 1, 2, undefined],
];

/** Solves for the stored b that gives the stored result `r`, so that the final carries run through a pattern too. */
function solveForResult({ family, operation, outputs }: Kernel, a: bigint, r: bigint): bigint | undefined {
  if (!isField(family) || isPolynomial(family)) return undefined;
  return OPERATIONS[operation].solveForB?.(a, r, family.p, outputs[0].shift);
}

/** Runs of 00, 01 and FF. Uniform operands almost never carry through a whole byte, and so hide a dropped carry. */
function* carryCases(kernel: Kernel, seed: number): Generator<Case> {
  const bytes = seededBytes(seed);
  const pick = <T>(choices: readonly T[]): T => choices[bytes(1)[0] % choices.length];
  const raw = hasRawForm(kernel);
  const example = exampleOf(kernel, raw);
  while (freeInputsOf(kernel).length > 0) {
    const [palette, lengths] = [pick(PALETTES), pick([[1], [1, 2, 4], [1, 2, 4, 8, 16]])];
    const pattern = (size: number): bigint => {
      const all: number[] = [];
      while (all.length < size)
        all.push(...new Array<number>(pick(lengths)).fill(pick(palette) ?? bytes(1)[0]));
      return fromLittleEndian(all.slice(0, size));
    };
    const drawn = mapOperands(freeInputsOf(kernel), (operand) =>
      fitIntoRange(kernel, operand, pattern(operand.size)),
    );
    const b = pick([true, false, false]) ? solveForResult(kernel, drawn.a, drawn.b) : undefined;
    yield { kind: 'carry-heavy', inputs: { ...example, ...drawn, ...(b !== undefined && { b }) }, raw };
  }
}

/** A random point costs the reference a scalar multiplication, so few are tried. */
const MAX_RANDOM_POINTS = 24;

function* randomCases(kernel: Kernel, seed: number, reference: Reference): Generator<Case> {
  const most = pointsOf(kernel).length > 0 ? MAX_RANDOM_POINTS : Infinity;
  for (let n = 0; n < most; n++)
    yield { kind: 'random', inputs: randomInputs(kernel, (seed + n) >>> 0, reference), raw: false };
}

/** The example, and then each kind of case in turn: `count` cases in all, less those outside the kernel's range. */
export function* casesOf(kernel: Kernel, seed: number, count: number, reference: Reference): Generator<Case> {
  const [edges, carries, random] = [
    edgeCases(kernel),
    carryCases(kernel, seed),
    randomCases(kernel, seed, reference),
  ];
  const turns = [edges, carries, random, carries, carries];
  yield { kind: 'random', inputs: kernel.example, raw: false };
  for (const n of range(count - 1)) {
    const one = (turns[n % turns.length].next().value ?? carries.next().value ?? random.next().value) as
      Case | undefined;
    if (one && isInRange(kernel, one)) yield one;
  }
}
