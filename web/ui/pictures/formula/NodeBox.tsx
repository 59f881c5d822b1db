import { Fragment, type JSX, memo } from 'react';
import { algebraText } from '../../../analysis/formula/algebra';
import type { FormulaNode } from '../../../analysis/formula/graph';
import { toHex } from '../../../lib/bigint';
import { count } from '../../../lib/format';
import { classes } from '../../kit/classes';
import type { CursorPosition } from '../progress';
import { svgButton } from '../svg-button';
import { CALL_HEIGHT, INPUT_HEIGHT, labelOf } from './layout';

/** Without its cost and its value, a call's box is this high. */
export const COMPACT_HEIGHT = 2.6;

/** Lowers the numbers in names such as t12 and X1. */
function Subscripts({ text, em }: { text: string; em: number }): JSX.Element {
  const pieces = text.split(/(?<=\b(?:[tXYZxy]|in))(\d+)/);
  const drop = 0.22 * em;
  return (
    <>
      {pieces.map((piece, i) => (
        <Fragment key={i}>
          {piece && (
            <tspan className={i % 2 ? 'subscript' : undefined} dy={i === 0 ? 0 : i % 2 ? drop : -drop}>
              {piece}
            </tspan>
          )}
        </Fragment>
      ))}
    </>
  );
}

interface Props {
  node: FormulaNode;
  /** The centre and the width, in pixels. */
  x: number;
  y: number;
  width: number;
  em: number;
  /** The length of an element. */
  bytes: number;
  isCompact: boolean;
  progress: CursorPosition;
  onOpen(node: FormulaNode): void;
  onPoint(node: FormulaNode | undefined): void;
}

/** An input, or one field call: its name, its algebra, its cycles and the top of its value. */
export const NodeBox = memo(function NodeBox(props: Props): JSX.Element {
  const { node, x, y, width, em, bytes, isCompact, progress, onOpen, onPoint } = props;
  const { name, kind, call, value, isOutput, isWrong } = node;
  const height = em * (!call ? (isCompact ? 1.35 : INPUT_HEIGHT) : isCompact ? COMPACT_HEIGHT : CALL_HEIGHT);
  const line = (ems: number): number => ems * em - height / 2;
  const box = { x: -width / 2, y: -height / 2, width, height };
  return (
    <g
      className={classes('node', `tint-${isWrong ? 'wrong' : kind}`, progress, isOutput && 'is-output')}
      transform={`translate(${x},${y})`}
      onPointerEnter={() => onPoint(node)}
      onPointerLeave={() => onPoint(undefined)}
      onFocus={() => onPoint(node)}
      onBlur={() => onPoint(undefined)}
      {...(call && svgButton(`${name} = ${algebraText(node)}${isWrong ? ', wrong' : ''}`, () => onOpen(node)))}
    >
      <rect {...box} rx={call ? (kind === 'linear' ? 0.9 : 0.25) * em : height / 2} />
      {call && isOutput && <rect className="band" {...box} height={1.3 * em} rx={0.25 * em} />}
      {call && (
        <text className="name" y={line(0.95)}>
          <Subscripts text={`${name} ${isWrong ? '≠' : '='}`} em={0.85 * em} />
        </text>
      )}
      <text className="algebra" y={call ? line(isCompact ? 2.15 : 2.3) : 0.32 * em}>
        <Subscripts text={labelOf(node)} em={em} />
      </text>
      {call && !isCompact && (
        <>
          <text className="muted fact" y={line(3.45)}>
            {count(call.end - call.start)}
          </text>
          <text className="muted fact value" y={line(4.45)}>
            {progress === 'is-done' ? `0x${toHex(value, bytes).slice(0, 3)}…` : '…'}
          </text>
        </>
      )}
    </g>
  );
});
