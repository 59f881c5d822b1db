/** Says how a kernel goes wrong on a case, and where. */
import type { Moment } from '../../analysis/dataflow/flow';
import { wrongOutputOf } from '../../analysis/product/wrong-bytes';
import { callingPcOf } from '../../analysis/program/lines';
import { type WrongStep, wrongStepOf } from '../../analysis/program/wrong-step';
import { wrongStepText } from '../../analysis/program/wrong-step-text';
import type { EngineName } from '../../avr/sim/engine/choice';
import { BUILT_IN } from '../../catalog/catalog';
import type { Kernel } from '../../catalog/model/kernel';
import { operationOf } from '../../catalog/model/specification';
import { byteAddressesOf, layOut } from '../../run/call';
import { executeOn, type Result } from '../../run/execute';
import type { Run } from '../../run/run';
import { Timeline } from '../../run/timeline';
import type { Case } from './cases';
import { inputAboveLimit } from './inputs/range';
import type { Overlap } from './overlap';
import { outputAboveBound } from './trial';

export interface WrongByte {
  output: string;
  index: number;
  address: number;
  found: number;
  expected: number;
  /** The instruction that last wrote the byte. It is undefined if nothing wrote it. */
  lastWrite?: Moment;
}

/** Where a curve program's scalar multiplication first goes wrong. */
export interface FailingStep extends Moment, Pick<WrongStep, 'kind'> {
  message: string;
  /** As in `bit 7`. It is undefined for a point that is wrong before the loop. */
  step?: string;
  variable: string;
  /** The multiples of the base points that the result is, if they are known. */
  computes?: bigint[];
}

export interface Failure extends Case {
  /** The inputs are simpler than those on which it first failed. */
  isShrunk?: boolean;
  /** The run trapped, at this instruction or after it. */
  trap?: Moment & { message: string; isEndless: boolean };
  /** Without a trap, either the kernel refuses or accepts the wrong inputs (`status`), or an output is wrong. */
  status?: string;
  wrongByte?: WrongByte;
  wrongStep?: FailingStep;
  /**
   * The instruction that sets a carry which is then dropped, if that explains the wrong result. One that
   * `isOnlySuspected` is the first that is set here among those that a proof left open, and may explain nothing.
   */
  droppedCarry?: Moment & { isOnlySuspected?: boolean };
  /** The result is right modulo p, but this output is not below the bound that the description states. */
  tooLarge?: string;
  /** This input is not below p. It is a result of the kernel's, and no range is stated that excludes it. */
  fedBack?: string;
  /** The kernel is right with separate buffers, and wrong with this overlap, which its description allows. */
  overlap?: Overlap;
}

function wrongByteOf({ kernel, program }: Run, result: Result, engine: EngineName): WrongByte | undefined {
  const { recording } = result;
  const wrongOutput = wrongOutputOf(kernel, result);
  if (!wrongOutput) return undefined;
  const {
    output,
    found,
    expected,
    wrong: [index],
  } = wrongOutput;
  const address = byteAddressesOf(output, layOut(kernel, program).pointers)[index];
  const timeline = new Timeline(program, recording);
  const cycle = timeline.findStop(
    recording.cycles,
    -1,
    { breakpoints: [], watchpoints: [address] },
    { engine },
  );
  const store = cycle === undefined ? undefined : timeline.stateAt(cycle);
  const lastWrite = store && {
    cycle: store.cycle,
    pc: callingPcOf({ kernel, program, recording }, store.pc, store.cycle) ?? store.pc,
  };
  return {
    output: output.name,
    index,
    address,
    found: found[index],
    expected: expected[index],
    lastWrite,
  };
}

function failingStepOf(run: Run): FailingStep | undefined {
  const wrong = wrongStepOf(run);
  if (!wrong) return undefined;
  const { kind, site, step, isBefore, held, computes } = wrong;
  return {
    ...site,
    kind,
    message: wrongStepText(run, wrong),
    step: isBefore ? undefined : step.label,
    variable: held.variable.name,
    computes: computes?.times,
  };
}

const USES_LEFTOVERS =
  'it uses RAM that it has not set, and is right only if that holds zeros, as it does in the debugger';

function statusProblem(kernel: Kernel, { refusal, expected }: Result): string {
  if (refusal) return `it refuses valid inputs: ${refusal.message}`;
  if (operationOf(kernel).checksSignature)
    return expected.valid
      ? 'it does not accept a valid signature'
      : 'it does not reject a bad key or signature';
  return kernel.outputs.some(({ role }) => role === 'z')
    ? 'its Z is 0, so it gives no point'
    : 'it accepts inputs that it must refuse';
}

export function failureOn(run: Run, one: Case, engine: EngineName): Failure {
  const { kernel, program, reference } = run;
  const result = executeOn(
    program,
    reference,
    { kernel: kernel.id, inputs: one.inputs, raw: one.raw, params: kernel.params },
    { engine, catalog: BUILT_IN.with(kernel), keepsTrap: true },
  );
  const { final, lastPc } = result.recording;
  const fedBack = one.kind === 'fed-back' ? inputAboveLimit(kernel, one)?.name : undefined;
  if (result.trap) {
    const stoppedAt = program.at(final.pc) ? final.pc : lastPc;
    const pc =
      callingPcOf({ kernel, program, recording: result.recording }, stoppedAt, final.cycle) ?? stoppedAt;
    return {
      ...one,
      fedBack,
      trap: { message: result.trap, isEndless: result.isEndless ?? false, cycle: final.cycle, pc },
    };
  }
  if (result.matches) {
    const tooLarge = outputAboveBound(kernel, result.outputs.stored)?.name;
    return { ...one, fedBack, tooLarge, status: tooLarge ? undefined : USES_LEFTOVERS };
  }
  const wrongByte = wrongByteOf(run, result, engine);
  return {
    ...one,
    fedBack,
    wrongByte,
    wrongStep: failingStepOf({
      ...run,
      ...result,
      trap: undefined,
      timeline: new Timeline(program, result.recording),
    }),
    status: wrongByte ? undefined : statusProblem(kernel, result),
  };
}
