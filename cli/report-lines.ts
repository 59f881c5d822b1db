/** The lines that the texts of a verdict and of a proof share. */
import type { Moment } from '../web/analysis/dataflow/flow';
import type { Failure } from '../web/lab/verdict/failure';
import type { Suggestion } from '../web/lab/verdict/suggestion';
import {
  droppedCarryText,
  failingInputsText,
  failureText,
  inputTextsOf,
  lateReadText,
  whereIs,
} from '../web/lab/verdict/wording';
import { count } from '../web/lib/format';
import type { Run } from '../web/run/run';
import { flagsOf } from './description-flags';

type Mark = 'ok' | 'WRONG' | 'OPEN' | 'note' | '';

export const line = (mark: Mark, text: string): string => `${mark.padEnd(6)} ${text}`;

export const headingOf = ({ kernel }: Run): string =>
  `${kernel.symbol}: ${kernel.equation}, ${kernel.family.title}`;

export function failureLines(
  { kernel, program }: Run,
  failure: Failure,
  mark: Mark,
  suggestion?: Suggestion,
): string[] {
  const { trap, wrongByte, wrongStep, droppedCarry, overlap, inputs } = failure;
  const at = (moment: Moment | undefined, text: string): string[] =>
    moment ? [`${text} ${whereIs(program, moment.pc)}, cycle ${count(moment.cycle)}.`] : [];
  const details = [
    ...at(trap, 'That is at'),
    ...(wrongStep ? at(wrongStep, 'See') : at(wrongByte?.lastWrite, 'It was last written at')),
    ...(droppedCarry ? at(droppedCarry, `${droppedCarryText(program, droppedCarry)} That is at`) : []),
    ...(overlap ? at(overlap.failure?.lateRead, `${lateReadText(overlap)} That is at`) : []),
    failingInputsText(failure),
    ...Object.entries(inputTextsOf(kernel, inputs)).map(([name, text]) => `  ${name} = ${text}`),
    ...(failure.fedBack
      ? [`If its callers reduce each result, say so with ${flagsOf({ inputsBelow: 'p' })}.`]
      : []),
    ...(trap?.isEndless ? ['If it is only slow, raise --max-cycles.'] : []),
    ...(suggestion ? [`${suggestion.message} Try ${flagsOf(suggestion.change)}.`] : []),
  ];
  return [line(mark, failureText(failure)), ...details.map((text) => line('', text))];
}
