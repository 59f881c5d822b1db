/** The shapes of which the rails are drawn. A key bit's shapes are placed from the rung on its left. */
import type { JSX } from 'react';
import { type Multiple, pointText, type RailStep } from '../../../analysis/scalar/rails';
import type { LadderHints } from '../../../catalog/model/hints';
import { classes } from '../../kit/classes';

/** In pixels. */
export interface RailLayout {
  /** The size of the type. */
  em: number;
  /** The width of a key bit, and of the label of a point. */
  pitch: number;
  pill: number;
  /** The height of each rail, and the drawing's lower edge. */
  ys: number[];
  bottom: number;
}

interface BitProps {
  rail: RailStep;
  layout: RailLayout;
  form: LadderHints['form'];
}

interface OperationProps {
  x: number;
  y: number;
  em: number;
  sign: string;
}

/** A doubling is a square, and an addition a circle. */
function Operation({ x, y, em, sign }: OperationProps): JSX.Element {
  const half = 0.98 * em;
  return (
    <g className="operation" transform={`translate(${x},${y})`}>
      <rect x={-half} y={-half} width={2 * half} height={2 * half} rx={sign === '×2' ? 0.3 * em : half} />
      <text className={sign === '+' ? 'plus' : undefined}>{sign}</text>
    </g>
  );
}

/** A rail from one point's label to the next, with an arrowhead. */
function Rail({ y, layout: { em, pitch, pill } }: { y: number; layout: RailLayout }): JSX.Element {
  const [end, head] = [pitch - pill / 2 - 1, 0.36 * em];
  return (
    <path
      className="rail"
      d={`M${pill / 2},${y}H${end}m${-head},${-head}l${head},${head}l${-head},${head}`}
    />
  );
}

/** The rail that the bit names is doubled. The other receives the sum of both. */
export function LadderBit({ rail: { step }, layout }: BitProps): JSX.Element {
  const { em, pitch, pill, ys } = layout;
  const [doubled, summed] = [ys[step.bit], ys[1 - step.bit]];
  const [x, from] = [pitch / 2, 0.3 * pill];
  const middle = (doubled + summed) / 2;
  return (
    <>
      <g className="tint-closes">
        <Rail y={doubled} layout={layout} />
        <Operation x={x} y={doubled} em={em} sign="×2" />
      </g>
      <g className="tint-opens">
        <Rail y={summed} layout={layout} />
        <path className="rail" d={`M${from},${doubled}C${from},${middle} ${x},${middle} ${x},${summed}`} />
        <Operation x={x} y={summed} em={em} sign="+" />
      </g>
    </>
  );
}

/** Q is doubled, and a 1 adds P. For a 0, double-and-add-always adds on a branch that leads nowhere. */
export function DoubleAndAdd({ rail: { step }, layout, form }: BitProps): JSX.Element {
  const { em, pitch, ys } = layout;
  const [y] = ys;
  const isDummy = form === 'always' && step.bit === 0;
  const [doubling, addition] = [pitch / 2 - 1.45 * em, pitch / 2 + 1.05 * em];
  const below = y + 1.9 * em;
  return (
    <>
      <g className="tint-none">
        <Rail y={y} layout={layout} />
      </g>
      <g className={classes('tint-closes', isDummy && 'is-dummy')}>
        {isDummy && <path className="rail" d={`M${doubling},${y}V${below}H${addition}`} />}
        {(isDummy || step.bit === 1) && <Operation x={addition} y={isDummy ? below : y} em={em} sign="+P" />}
      </g>
      <g className="tint-opens">
        <Operation x={doubling} y={y} em={em} sign="×2" />
      </g>
    </>
  );
}

/** The leading 1 needs neither formula: it loads the registers from P. */
export function SetUp({ layout: { em, pitch, pill, ys } }: { layout: RailLayout }): JSX.Element {
  const middle = (ys[0] + ys[ys.length - 1]) / 2;
  const [from, to] = [pitch / 2 - 2 * em, pitch - pill / 2];
  const bend = (from + to) / 2;
  return (
    <g className="tint-none">
      {ys.map((y) => (
        <path key={y} className="rail" d={`M${from},${middle}C${bend},${middle} ${bend},${y} ${to},${y}`} />
      ))}
      <text className="muted set-up" x={from - 0.4 * em} y={middle}>
        set-up
      </text>
    </g>
  );
}

interface RungProps {
  x: number;
  multiple: Multiple;
  layout: RailLayout;
  isWrong?: boolean;
  isPending?: boolean;
}

/** What the registers hold between two key bits. Two rails are joined by their difference, which is always P. */
export function Rung({ x, multiple, layout: { em, pill, ys }, isWrong, isPending }: RungProps): JSX.Element {
  return (
    <g
      className={classes('rung', isWrong && 'is-wrong', isPending && 'is-pending')}
      transform={`translate(${x})`}
    >
      {ys.length > 1 && <path d={`M0,${ys[0]}V${ys[1]}`} />}
      {ys.length > 1 && !isWrong && (
        <text className="muted small difference" x={-0.4 * em} y={(ys[0] + ys[1]) / 2}>
          +P
        </text>
      )}
      {ys.map((y, i) => (
        <g key={i}>
          <rect x={-pill / 2} y={y - 0.95 * em} width={pill} height={1.9 * em} rx={0.95 * em} />
          <text y={y}>{isWrong ? 'wrong' : pointText(multiple, i)}</text>
        </g>
      ))}
    </g>
  );
}
