/** A failing input, and the instructions that it names, as plain data. */
import type { Moment } from '../web/analysis/dataflow/flow';
import type { Program } from '../web/avr/formats/program';
import type { Failure as Found } from '../web/lab/verdict/failure';
import { failureText, inputTextsOf, whereIs } from '../web/lab/verdict/wording';
import type { Run } from '../web/run/run';
import type { CodeLocation, CodePlace, Failure } from './types';

export const placeOf = (program: Program, pc: number): CodePlace => ({
  at: whereIs(program, pc),
  address: 2 * pc,
});

export const locationOf = (program: Program, { pc, cycle }: Moment): CodeLocation => ({
  ...placeOf(program, pc),
  cycle,
});

export function failureReportOf({ kernel, program }: Run, failure: Found): Failure {
  const { wrongByte, wrongStep, droppedCarry, overlap } = failure;
  const locate = (moment?: Moment): CodeLocation | undefined => moment && locationOf(program, moment);
  return {
    message: failureText(failure),
    kind: failure.kind,
    case: failure.name,
    inputs: inputTextsOf(kernel, failure.inputs),
    raw: failure.raw,
    wrongByte: wrongByte && {
      output: wrongByte.output,
      index: wrongByte.index,
      found: wrongByte.found,
      expected: wrongByte.expected,
      lastWrite: locate(wrongByte.lastWrite),
    },
    wrongStep: wrongStep && {
      kind: wrongStep.kind,
      step: wrongStep.step,
      variable: wrongStep.variable,
      computes: wrongStep.computes?.map(String),
      ...locationOf(program, wrongStep),
    },
    fault: locate(failure.trap),
    droppedCarry: droppedCarry && {
      ...locationOf(program, droppedCarry),
      isOnlySuspected: droppedCarry.isOnlySuspected,
    },
    tooLarge: failure.tooLarge,
    fedBack: failure.fedBack,
    overlap: overlap && {
      output: overlap.output,
      input: overlap.input,
      lateRead: locate(overlap.failure?.lateRead),
    },
  };
}
