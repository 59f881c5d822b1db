/** Recognises a function as a field operation by the values of a few of its calls, whatever its name. */
import { argumentRegister } from '../../avr/isa/chip';
import { isCurve, isPolynomial } from '../../catalog/model/curves';
import type { Kernel } from '../../catalog/model/kernel';
import type { Operand } from '../../catalog/model/operand';
import { operationOf } from '../../catalog/model/specification';
import { groupBy, range } from '../../lib/collections';
import type { Call } from '../../run/record';
import type { Run } from '../../run/run';
import { effectsOf } from './effects';
import { type Signature, signaturesOf } from './signature';

const SAMPLES = 4;

/** Calls from different places and times, so that no accident of one call's pointers or values holds for all. */
function samplesOf(calls: Call[]): Call[] {
  const bySite = [...groupBy(calls, ({ site }) => site).values()];
  const samples = range(SAMPLES).map((n) => {
    const fromSite = bySite[Math.floor((n * bySite.length) / SAMPLES)];
    return fromSite[Math.floor(((n + 1) * fromSite.length) / (SAMPLES + 1))];
  });
  return [...new Set(samples)];
}

/** The signature that most sampled calls of a function satisfy, if at least half of them do. */
export function recognise(run: Run, target: number): Signature | undefined {
  const samples = samplesOf(run.recording.calls.filter((call) => call.target === target));
  const found = effectsOf(run, samples).flatMap((effect) => signaturesOf(run, effect));
  const votes = [...groupBy(found, (signature) => JSON.stringify(signature)).values()];
  const best = votes.sort((a, b) => b.length - a.length).at(0);
  return best && 2 * best.length >= samples.length ? best[0] : undefined;
}

/** A product of n bytes takes at least n² cycles, and not this many times as long. Other functions are not tried. */
const SLOWEST_PRODUCT = 60;

/** A product can be drawn only if its pointers are among the arguments that a recording keeps. */
function asKernel(run: Run, { target, pointers }: Call): Kernel | undefined {
  const signature = recognise(run, target);
  if (signature?.operation !== 'mul' && signature?.operation !== 'sqr') return undefined;
  const { operation, result, args, shift } = signature;
  const { id, family, image, method, title, description, timing, hints } = run.kernel;
  const operands = [result, ...args].map((pair, i): Operand => {
    const argument = pointers.findIndex((_, n) => argumentRegister(n) === pair);
    return { name: 'rab'[i], role: 'element', size: family.bytes, shift, argument, offset: 0 };
  });
  if (operands.some(({ argument }) => argument < 0)) return undefined;
  const [output, ...inputs] = operands;
  const symbol = run.program.nameOfCode(target) ?? '';
  const equation = operation === 'mul' ? 'r = a·b' : 'r = a²';
  const prose = { method, title, description, equation };
  return {
    id,
    family,
    image,
    symbol,
    timing,
    hints,
    operation,
    inputs,
    outputs: [output],
    example: {},
    presets: [],
    ...prose,
  };
}

/** The field products that a user's code on a curve calls, by their addresses, so that each can have its rhombus. */
export function recognisedProducts(run: Run): [target: number, Kernel][] {
  const { family, hints } = run.kernel;
  const isOnPoints = ['point-add', 'point-double', 'scalar', 'protocol'].includes(
    operationOf(run.kernel).task,
  );
  if (!hints?.isOpaque || !isOnPoints || !isCurve(family) || isPolynomial(family)) return [];
  const byTarget = new Map(run.recording.calls.slice(1).map((call) => [call.target, call]));
  return [...byTarget.values()].flatMap((call): [number, Kernel][] => {
    const length = (call.end - call.start) / family.bytes ** 2;
    const kernel = length >= 1 && length <= SLOWEST_PRODUCT && asKernel(run, call);
    return kernel ? [[call.target, kernel]] : [];
  });
}
