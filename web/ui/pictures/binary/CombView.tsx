import type { JSX } from 'react';
import { lookUpTables } from '../../../analysis/product/tables';
import { several } from '../../../lib/format';
import { AutoSizer } from '../../kit/charts/AutoSizer';
import { Swatch } from '../../kit/charts/Legend';
import type { Size } from '../../kit/hooks/useSize';
import type { Inspection } from '../../state/cursor/inspection';
import { Figure } from '../Figure';
import { Readout } from '../Readout';
import { multiplicationShown } from '../calls';
import { Accumulator, ACCUMULATOR_HEIGHT } from './Accumulator';
import { Digits, DIGITS_HEIGHT } from './Digits';
import { Multiples } from './Multiples';
import { Staircase } from './Staircase';
import { binary, type LookUpState, lookUpStateAt, termsOf } from './look-up-state';
import './binary.css';

const CAPTION = 15;
const TABLE_WIDTH = 330;

function describe(state: LookUpState): string | undefined {
  const { step, span, width } = state;
  if (!step || !state.isAdding) return span && `Now: ${span.phase.title}.`;
  const { position, digit, at } = step;
  if (width === 1) return `Bit ${position} of A is ${digit}, so ${digit ? 'B' : 'nothing'} is added.`;
  const nibble = `The ${position % 2 ? 'high' : 'low'} nibble of A[${position >> 1}] is ${binary(digit, width)}`;
  return `${nibble}, so (${termsOf(digit)})·B is added at C[${at}].`;
}

function Drawing({ state, width, height }: Size & { state: LookUpState }): JSX.Element {
  const bits = state.width * state.steps.length;
  const tableWidth = Math.min(TABLE_WIDTH, 0.62 * width);
  const top = CAPTION + DIGITS_HEIGHT + 4;
  const middle = height - top - CAPTION - ACCUMULATOR_HEIGHT - 2;
  const caption = (text: string, x = 0): JSX.Element => (
    <text className="muted" x={x} y={-4}>
      {text}
    </text>
  );
  return (
    <svg width={width} height={height} role="img" aria-label="The digits of A, the table, and the product C">
      <g transform={`translate(0,${CAPTION})`}>
        {caption(`A, by ${state.width > 1 ? 'nibbles in hex' : 'bits'}, the highest at the left`)}
        <Digits state={state} xOf={(bit) => width * (1 - (bit + 1) / bits)} />
      </g>
      <g transform={`translate(0,${top + CAPTION})`}>
        {caption(state.width > 1 ? 'T[u] = u·B in hex, for each nibble u' : 'What each bit adds, in hex')}
        <Multiples state={state} width={tableWidth} height={middle} />
      </g>
      <g transform={`translate(${tableWidth + 16},${top + CAPTION})`}>
        {caption('The rows added, in order, at their places in A·B')}
        <Staircase state={state} width={width - tableWidth - 16} height={middle} />
      </g>
      <g transform={`translate(0,${height - ACCUMULATOR_HEIGHT})`}>
        <Accumulator state={state} width={width} />
      </g>
    </svg>
  );
}

export function CombView({ at }: { at: Inspection }): JSX.Element {
  const call = multiplicationShown(at);
  const state = lookUpStateAt(at, call);
  const { steps, width, tables } = state;
  const slides = steps.some((step) => step.at > 0);
  const added = steps.filter(({ reads }) => reads.length > 0).length;
  return (
    <Figure
      asTables={() => lookUpTables(state)}
      title={
        width > 1
          ? `No MULs: ${steps.length} nibbles each pick one of ${tables[0].entries.length} multiples of B`
          : `No MULs: ${steps.length} shifts, and ${several(added, 'addition')} of B`
      }
      of={{ at, call }}
      caption={
        slides
          ? 'Each nibble of A picks a row, which is added to C at the bottom. Only a sliding window of C is in registers.'
          : 'Each digit of A picks a row, which is added to C at the bottom. All of C is shifted and reduced in between.'
      }
      legend={
        <>
          <Swatch tint="tint-a">a digit of A</Swatch>
          <Swatch tint="tint-b">a multiple of B</Swatch>
          <Swatch tint="tint-z">C in hex, in the register numbered below</Swatch>
          <Swatch tint="tint-none">C, in RAM</Swatch>
        </>
      }
    >
      <AutoSizer className="binary">{(room) => <Drawing state={state} {...room} />}</AutoSizer>
      <Readout
        hasPowers
        text={describe(state)}
        hint="Click a digit of A, or one of the added rows, to go to its step."
      />
    </Figure>
  );
}
