import type { JSX } from 'react';
import { focusOnTerms } from '../../../analysis/dataflow/focus';
import { accumulatorAt, type AccumulatorByte } from '../../../analysis/product/accumulator';
import { hex } from '../../../lib/format';
import { classes } from '../../kit/classes';
import { useDebuggerActions } from '../../state/cursor/actions';
import { hoverProps, useHover } from '../../state/cursor/hover';
import { LabelRow } from './LabelRow';
import type { LookUpState } from './look-up-state';

const CELL = 17;
const BASELINE = 12.5;
/**
 * The y of the row above C, and of C itself. Below C are its register numbers, and then the bytes that enter and
 * leave.
 */
const [ABOVE_Y, C_Y] = [15, 44];
export const ACCUMULATOR_HEIGHT = 92;

interface Frame {
  state: LookUpState;
  /** The left edge of a byte of C, and its width. */
  xOf(index: number): number;
  pitch: number;
}

function Cell({ xOf, pitch, index, y }: Omit<Frame, 'state'> & { index: number; y: number }): JSX.Element {
  return <rect x={xOf(index) + 0.5} y={y} width={pitch - 1} height={CELL} rx={2} />;
}

interface CellLabelsProps extends Omit<Frame, 'state'> {
  /** The label of each cell from `first` up, if it has one. */
  texts: (string | undefined)[];
  first?: number;
  y: number;
  className?: string;
}

function CellLabels({ xOf, pitch, texts, first = 0, ...rest }: CellLabelsProps): JSX.Element {
  const labels = texts.flatMap((text, n): [number, string][] =>
    text ? [[xOf(first + n) + pitch / 2, text]] : [],
  );
  return <LabelRow labels={labels} {...rest} />;
}

const hexOf = (byte?: { value: number }): string | undefined => byte && hex(byte.value, 2);

function Byte({
  byte,
  index,
  ...frame
}: Omit<Frame, 'state'> & { byte?: AccumulatorByte; index: number }): JSX.Element {
  const { moveCursor } = useDebuggerActions();
  const isLit = useHover((focus) => focus.names.includes(`C${index}`));
  const statusClass =
    byte?.register !== undefined
      ? 'is-held tint-z'
      : byte && !byte.isSpent
        ? 'is-done tint-none'
        : 'is-pending';
  return (
    <g
      className={classes('cell', statusClass, isLit && 'is-lit')}
      data-byte={index}
      onClick={() => byte && moveCursor(byte.changed)}
      {...hoverProps(() => focusOnTerms([{ name: 'C', index }], byte ? [byte.pc] : []))}
    >
      <Cell {...frame} index={index} y={C_Y} />
    </g>
  );
}

/** The selected row of the table, drawn above the bytes of C that it is added to. */
function Addend({ state: { step, cursor, width }, ...frame }: Frame): JSX.Element | undefined {
  const { moveCursor } = useDebuggerActions();
  const { xOf, pitch } = frame;
  if (!step?.reads.length) return undefined;
  return (
    <g className="addend">
      <text x={xOf(step.at) + pitch} y={10} textAnchor="end">
        ⊕ {width > 1 ? `T[${step.digit.toString(2).padStart(width, '0')}]` : 'B'}
      </text>
      {step.reads.map(({ cycle }, n) => (
        <g
          key={n}
          className={classes('cell tint-b', cycle < cursor ? 'is-done' : 'is-pending')}
          onClick={() => moveCursor(cycle)}
        >
          <Cell {...frame} index={step.at + n} y={ABOVE_Y} />
          {cycle < cursor && (
            <path className="lead" d={`M${xOf(step.at + n) + pitch / 2},${ABOVE_Y + CELL}V${C_Y}`} />
          )}
        </g>
      ))}
      <CellLabels {...frame} texts={step.reads.map(hexOf)} first={step.at} y={ABOVE_Y + BASELINE} />
    </g>
  );
}

/** C as it was when the phase began, with a line from each byte that has moved to where it went. */
function Before({ state, ...frame }: Frame): JSX.Element | undefined {
  const { run, flow, span, bytes, width } = state;
  const { xOf, pitch } = frame;
  if (!span) return undefined;
  const size = flow.kernel.family.bytes;
  const isShift = span.phase.name === 'shift';
  const [from, slant] = isShift ? [0, (width / 8) * pitch] : [size, 0];
  const lineOf = (goal: number): string | undefined => {
    if ((bytes[goal]?.changed ?? 0) < span.start) return undefined;
    return `M${xOf(goal) + pitch / 2},${ABOVE_Y + CELL}l${-slant},${C_Y - ABOVE_Y - CELL}`;
  };
  const earlier = accumulatorAt(run, flow, span.start).slice(from);
  return (
    <g className="before">
      <text x={xOf(0) + pitch} y={10} textAnchor="end">
        {isShift
          ? `C before the shift by ${width > 1 ? 'four bits' : 'one bit'}`
          : `⊕ (X⁷ + X)·the upper ${size} bytes`}
      </text>
      {earlier.map(
        (byte, index) =>
          byte && (
            <g key={index} className="cell tint-none is-done">
              <Cell {...frame} index={index} y={ABOVE_Y} />
              <path className="lead" d={lineOf(index)} />
            </g>
          ),
      )}
      <CellLabels {...frame} texts={earlier.map(hexOf)} y={ABOVE_Y + BASELINE} />
    </g>
  );
}

/** A frame round the bytes that are in registers, with labels for those that entered or left them in this step. */
function Window({ state: { bytes, step, isAdding }, xOf, pitch }: Frame): JSX.Element {
  const indicesOf = (test: (byte: AccumulatorByte) => boolean): number[] =>
    bytes.flatMap((byte, index) => (byte && test(byte) ? [index] : []));
  const held = indicesOf(({ register }) => register !== undefined);
  const since = isAdding && step ? step.start : Infinity;
  const entered = indicesOf((byte) => byte.entered >= since && byte.register !== undefined);
  const left = indicesOf((byte) => (byte.left ?? 0) >= since);
  const note = (index: number, text: string, tint: string): JSX.Element => {
    const isAtLeft = index > bytes.length / 2 - 1;
    const x = xOf(index) + pitch / 2;
    return (
      <text
        key={text}
        className={`move ${tint}`}
        x={x + (isAtLeft ? -4 : 4)}
        y={C_Y + CELL + 27}
        textAnchor={isAtLeft ? 'start' : 'end'}
      >
        {isAtLeft
          ? `${text.slice(0, 1)} C[${index}] ${text.slice(2)}`
          : `C[${index}] ${text.slice(2)} ${text.slice(0, 1)}`}
      </text>
    );
  };
  const isSolid = held.length > 0 && held[held.length - 1] - held[0] < held.length;
  return (
    <g className="window">
      {isSolid && (
        <rect
          x={xOf(held[held.length - 1]) - 1}
          y={C_Y - 2}
          width={held.length * pitch + 2}
          height={CELL + 18}
          rx={4}
        />
      )}
      {entered.length === 1 && note(entered[0], '↑ enters', 'tint-l')}
      {left.map((index) => note(index, '↓ leaves', 'tint-store'))}
    </g>
  );
}

/** The product C, highest byte first. Above it is the addend, the shift or the reduction of the present phase. */
export function Accumulator({ state, width }: { state: LookUpState; width: number }): JSX.Element {
  const { bytes, span, isAdding } = state;
  const pitch = width / bytes.length;
  const frame = { pitch, xOf: (index: number): number => width - (index + 1) * pitch };
  const isMoving = span?.phase.name === 'shift' || span?.phase.name === 'reduce';
  return (
    <>
      {!isAdding && !isMoving && (
        <text className="muted" y={C_Y - 5}>
          C, the product, in hex, highest byte first
          {bytes.some((byte) => byte?.isSpent) && '. Its pale half has been folded into the rest'}
        </text>
      )}
      {isAdding && <Addend state={state} {...frame} />}
      {isMoving && <Before state={state} {...frame} />}
      {bytes.map((byte, index) => (
        <Byte key={index} byte={byte} index={index} {...frame} />
      ))}
      <CellLabels
        {...frame}
        className="product-bytes"
        texts={bytes.map((byte) => (byte?.isSpent ? undefined : hexOf(byte)))}
        y={C_Y + BASELINE}
      />
      <CellLabels
        {...frame}
        className="muted"
        texts={bytes.map((byte) => (byte?.isSpent ? hexOf(byte) : undefined))}
        y={C_Y + BASELINE}
      />
      <CellLabels
        {...frame}
        className="muted"
        texts={bytes.map((byte) => byte?.register?.toString())}
        y={C_Y + CELL + 12}
      />
      <Window state={state} {...frame} />
    </>
  );
}
