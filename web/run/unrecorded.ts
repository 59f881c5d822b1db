/** Runs a call without recording it, to learn only its outcome. */
import { addressText } from '../avr/formats/outline';
import type { Program } from '../avr/formats/program';
import { ERASED_WORD } from '../avr/isa/chip';
import type { EngineName } from '../avr/sim/engine/choice';
import { Engine } from '../avr/sim/engine/engine';
import { Machine, Trap } from '../avr/sim/machine';
import type { Kernel } from '../catalog/model/kernel';
import type { Values } from '../catalog/model/operand';
import { type OperationName, OPERATIONS } from '../catalog/operations/registry';
import { initialState, layOut } from './call';
import { returnPcOf } from './caller';
import type { ProgressListener } from './progress';

/**
 * The most cycles that a run may take. `builtIn` is five P-256 ladders, or 14 seconds of the chip's time. A library in
 * plain C can take eight times as long as that ladder. A user's field arithmetic gets less, so that an endless loop
 * is reported sooner.
 */
export const BUDGETS = { builtIn: 100_000_000, user: 500_000_000, userArithmetic: 20_000_000 };

/** The limit on one call of a user's kernel, unless its description gives another. */
export const defaultBudgetOf = (operation: OperationName): number =>
  OPERATIONS[operation].isShort ? BUDGETS.userArithmetic : BUDGETS.user;

export const budgetOf = ({ build, operation }: Kernel): number =>
  build ? (build.description.maxCycles ?? defaultBudgetOf(operation)) : BUDGETS.builtIn;

/** An engine whose machine stands just before the kernel's CALL. */
export function engineAtCall(kernel: Kernel, program: Program, stored: Values, name: EngineName): Engine {
  const layout = layOut(kernel, program);
  const machine = new Machine(program, layout.end);
  machine.restore(initialState(kernel, program, layout, stored));
  return new Engine(machine, name, returnPcOf(program.chip));
}

/** Where a call trapped, and why. */
export interface TrapReport {
  message: string;
  cycle: number;
  pc: number;
  isEndless: boolean;
}

/** Runs the engine until it halts. Returns undefined if the call returns within the budget. */
export function trapOf(
  engine: Engine,
  budget: number,
  onProgress?: ProgressListener,
): TrapReport | undefined {
  const { machine } = engine;
  const report = (message: string, isEndless = false): TrapReport => ({
    message,
    cycle: machine.cycle,
    pc: machine.pc,
    isEndless,
  });
  try {
    while (!engine.hasHalted && machine.cycle < budget) {
      engine.runBlocks(budget);
      onProgress?.(machine.cycle);
    }
  } catch (error) {
    if (!(error instanceof Trap)) throw error;
    const isEmpty = machine.program.flash[machine.pc] === ERASED_WORD;
    const empty = `it runs into empty flash at ${addressText(machine.pc)}: a ret is missing, or the stack is out of balance`;
    return report(isEmpty ? empty : error.message);
  }
  if (engine.hasHalted) return undefined;
  const problem = `it has not returned after ${budget.toLocaleString('en-US')} cycles, and may be in an endless loop`;
  return report(machine.trap(problem).message.replace(/, cycle \d+$/, ''), true);
}
