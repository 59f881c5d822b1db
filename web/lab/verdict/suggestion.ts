/** Looks for the small change of description under which a failing kernel gives right results. */
import type { EngineName } from '../../avr/sim/engine/choice';
import { CONVENTIONS } from '../../avr/isa/conventions';
import { fieldOf } from '../../catalog/model/curves';
import { bothForms } from '../../catalog/model/encoding';
import type { Kernel } from '../../catalog/model/kernel';
import type { Values } from '../../catalog/model/operand';
import { isProduct, operationOf } from '../../catalog/model/specification';
import { COORDINATES } from '../../catalog/programs/coordinates';
import { type Argument, formatArguments, isByValue, isResult } from '../../catalog/user/arguments';
import type { Build, Description } from '../../catalog/user/build';
import { describedArguments } from '../../catalog/user/calling';
import { signatureOf } from '../../catalog/user/description';
import { DescriptionError } from '../../catalog/user/error';
import { takesShift } from '../../catalog/user/families';
import { kernelOfBuild } from '../../catalog/user/kernel';
import { mod } from '../../lib/bigint';
import { range } from '../../lib/collections';
import { callingConventionOf, layOut } from '../../run/call';
import { type Checked, checkResult } from '../../run/check';
import { randomInputs } from '../../run/random';
import type { Run } from '../../run/run';
import { budgetOf, engineAtCall, trapOf } from '../../run/unrecorded';

type Change = Pick<Description, 'args' | 'byteOrder' | 'convention' | 'success' | 'shift' | 'coordinates'>;

export interface Suggestion {
  message: string;
  change: Change;
}

/** The search may spend the cycles of so many calls at their limit, or of so many like the example's. */
const ALLOWANCE = { atTheLimit: 2, likeTheExample: 30 };

/** Four pointers have 24 orders. With more, only the first four are reordered. */
const MAX_REORDERED = 4;

const permutationsOf = <T>(items: readonly T[]): T[][] =>
  items.length <= 1
    ? [[...items]]
    : items.flatMap((first, i) => permutationsOf(items.toSpliced(i, 1)).map((rest) => [first, ...rest]));

/** Every order of the pointers, with the other arguments left in their places. The given order comes first. */
function ordersOf(list: readonly Argument[]): Argument[][] {
  const pointers = list.filter((one) => !isByValue(one) && !isResult(one)).slice(0, MAX_REORDERED);
  return permutationsOf(pointers).map((order) => list.map((one) => order[pointers.indexOf(one)] ?? one));
}

/** The changes to try, those with the fewest differences first. */
function changesFor(description: Description): Change[] {
  const { byteOrder, convention = 'avr-gcc', registers } = description;
  const [, ...orders] = ordersOf(describedArguments(signatureOf(description), description));
  const alternatives: Change[][] = [
    [{ byteOrder: byteOrder === 'big' ? 'little' : 'big' }],
    registers ? [] : orders.map((order) => ({ args: formatArguments(order) })),
    registers || convention === 'custom' ? [] : [{ convention: convention === 'iar' ? 'avr-gcc' : 'iar' }],
  ];
  return alternatives
    .reduce<Change[]>(
      (all, others) => [...all, ...others.flatMap((other) => all.map((one) => ({ ...one, ...other })))],
      [{}],
    )
    .sort((a, b) => Object.keys(a).length - Object.keys(b).length);
}

/** The compiler settles how a curve program is called. But two kinds of coordinates give the same code, and are easily confused. */
function programChangesFor({ coordinates }: Description): Change[] {
  if (coordinates === 'jacobian') return [{ coordinates: 'homogeneous' }];
  return coordinates === 'homogeneous' ? [{ coordinates: 'jacobian' }] : [];
}

/** The s for which the result is that of the operation divided by 2^s, if there is one. */
function shiftOf(kernel: Kernel, { a, b = a }: Values, { outputs }: Checked): number | undefined {
  const isReduction = operationOf(kernel).formula?.isDoubleLength;
  if (!takesShift(kernel.family.id, kernel.operation) || !(isProduct(kernel) || isReduction))
    return undefined;
  const { p, bytes } = fieldOf(kernel);
  const whole = isReduction ? a : a * b;
  return range(16 * bytes + 1).find((s) => mod((outputs.stored.r << BigInt(s)) - whole, p) === 0n);
}

/** Calls the kernel as other descriptions would have it, within one allowance of cycles. */
class Trials {
  private cyclesLeft: number;

  constructor(
    private readonly run: Run,
    private readonly engine: EngineName,
  ) {
    this.cyclesLeft = Math.max(
      ALLOWANCE.atTheLimit * budgetOf(run.kernel),
      ALLOWANCE.likeTheExample * run.cycles,
    );
  }

  kernelWith(change: Change): Kernel | undefined {
    const build = this.run.kernel.build as Build;
    try {
      return kernelOfBuild({ ...build, description: { ...build.description, ...change } });
    } catch (error) {
      if (error instanceof DescriptionError) return undefined;
      throw error;
    }
  }

  /** Undefined if the call traps, or if the allowance is spent. */
  call(kernel: Kernel, inputs: Values): (Checked & { stored: Values; returned: number }) | undefined {
    const { program, reference } = this.run;
    const { pointers, end } = layOut(kernel, program);
    if (this.cyclesLeft <= 0 || end >= program.chip.ramEnd) return undefined;
    const { values, stored } = bothForms(kernel, inputs, false);
    const engine = engineAtCall(kernel, program, stored, this.engine);
    const trap = trapOf(engine, Math.min(budgetOf(kernel), this.cyclesLeft));
    const { cycle, data } = engine.machine;
    this.cyclesLeft -= cycle;
    if (trap) return undefined;
    const returned = data[callingConventionOf(kernel).returnRegister];
    return { ...checkResult(kernel, reference, values, pointers, data), stored, returned };
  }

  /** The change, with the value for success or the shift that the example shows, if the example is then right. */
  complete(change: Change): Change | undefined {
    const kernel = this.kernelWith(change);
    const outcome = kernel && this.call(kernel, kernel.example);
    if (!outcome) return undefined;
    const { matches, refusal, outputs, expected, stored, returned } = outcome;
    if (matches) return change;
    const hasRightOutputs = kernel.outputs.every(
      ({ name, isTrueIf }) => isTrueIf !== undefined || outputs.values[name] === expected[name],
    );
    if (hasRightOutputs && (refusal ?? kernel.outputs[0].isTrueIf !== undefined))
      return { ...change, success: returned };
    const shift = shiftOf(kernel, stored, outcome);
    return shift === undefined ? undefined : { ...change, shift };
  }

  /** One example can be right by chance. A verifier must also reject a signature of another hash. */
  confirms(change: Change): boolean {
    const kernel = this.kernelWith(change);
    if (!kernel) return false;
    const { example } = kernel;
    const { isShort, checksSignature } = operationOf(kernel);
    const others = range(isShort ? 8 : 1).map((seed) => randomInputs(kernel, seed, this.run.reference));
    const samples = [example, ...(checksSignature ? [{ ...example, e: example.e ^ 1n }] : others)];
    return samples.every((inputs) => this.call(kernel, inputs)?.matches);
  }
}

function messageOf({ args, byteOrder, convention, success, shift, coordinates }: Change): string {
  const parts = [
    byteOrder && `${byteOrder}-endian operands`,
    args && `the arguments ${args}`,
    convention && `${CONVENTIONS[convention].title}’s calling convention`,
    success !== undefined && `${success} as the return value for success`,
    shift !== undefined && `a Montgomery shift of ${shift}`,
    coordinates && `the coordinates “${COORDINATES[coordinates]}”`,
  ];
  return `The example comes out right with ${new Intl.ListFormat('en-GB').format(parts.filter(Boolean) as string[])}.`;
}

/** @param run the kernel's run on its example. If that is right, the description fits, and there is no suggestion. */
export function suggestionFor(run: Run, engine: EngineName): Suggestion | undefined {
  if (run.matches) return undefined;
  const trials = new Trials(run, engine);
  const { description, curveProgram } = run.kernel.build as Build;
  for (const candidate of curveProgram ? programChangesFor(description) : changesFor(description)) {
    const change = trials.complete(candidate);
    if (change && trials.confirms(change)) return { message: messageOf(change), change };
  }
  return undefined;
}
