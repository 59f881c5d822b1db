import { scaleLinear } from 'd3-scale';
import type { JSX } from 'react';
import { type Correction, correctionOf } from '../../../analysis/product/correction';
import { formatModulus, formatMultiple } from '../../../analysis/product/prime';
import { correctionTables } from '../../../analysis/product/reduction-tables';
import { fieldOf } from '../../../catalog/model/curves';
import type { Span } from '../../../run/replay';
import { Swatch } from '../../kit/charts/Legend';
import { classes } from '../../kit/classes';
import { Verdict } from '../../kit/Verdict';
import { Figure } from '../Figure';
import { progressOf } from '../progress';
import { Label, Notation } from '../worked/Notation';
import { Box, type Row, stackRows } from '../worked/shapes';
import { type Stage, WorkedIdea } from '../worked/WorkedIdea';
import type { ReductionProps } from './props';

const sumText = ({ sign }: Correction): string => (sign > 0 ? 'a + b' : 'a − b');

/** The operands, the correction and the result, end to end along a number line. */
function NumberLine({
  correction,
  cursor,
  width,
  height,
  em,
}: Stage & { correction: Correction; cursor: number }): JSX.Element {
  const { a, value, result, sign, multiple, flow } = correction;
  const bits = 8 * flow.kernel.family.bytes;
  const limit = 1n << BigInt(bits);
  const scale = scaleLinear(sign > 0 ? [0, 2] : [-1, 1], [4 * em, width - 2 * em]);
  const x = (number: bigint): number => scale(Number((number << 20n) / limit) / 2 ** 20);
  const rows = stackRows(height, {
    heading: 1.6,
    a: 1.6,
    gap1: 0.5,
    b: 1.6,
    gap2: 0.5,
    p: 1.6,
    gap3: 0.9,
    r: 1.6,
    gap4: 0.6,
    axis: 1.6,
  });
  const bar = (row: Row, from: bigint, to: bigint, text: string, look: string, span?: Span): JSX.Element => (
    <g className={look}>
      <Label x={3.2 * em} y={row.middle} em={1.15 * em} anchor="end" text={text} className="tinted" />
      <Box
        // Even the number 0 gets a sliver.
        between={[x(from), Math.abs(x(to) - x(from)) < 3 ? x(from) + 3 : x(to)]}
        row={row}
        em={1.15 * em}
        text={to < from ? `← ${text.slice(2)}` : `${text.replace('+ ', '')} →`}
        className={classes('is-strong', to < from && 'is-negative', span && progressOf(span, cursor))}
      />
    </g>
  );
  const { p } = fieldOf(flow.kernel);
  const ticks: [bigint, string][] = [[0n, '0'], [p, 'p'], sign > 0 ? [2n * p, '2p'] : [-p, '−p']];
  return (
    <>
      <rect className="band" x={x(0n)} width={x(limit) - x(0n)} height={rows.axis.top} rx={0.4 * em} />
      <Label
        x={x(limit / 2n)}
        y={rows.heading.middle}
        em={em}
        text={[`the range of the result: ${bits} bits`, 'the range']}
        room={x(limit) - x(0n)}
        className="muted"
      />
      <path
        className="guide"
        d={`M${x(a)},${rows.a.top}V${rows.b.bottom}M${x(value)},${rows.b.top}V${rows.p.bottom}M${x(result)},${rows.p.top}V${rows.r.bottom}`}
      />
      {bar(rows.a, 0n, a, 'a', 'tint-a')}
      {bar(rows.b, a, value, sign > 0 ? '+ b' : '− b', 'tint-b', correction.sum)}
      {multiple !== undefined &&
        bar(rows.p, value, result, multiple ? formatMultiple(multiple) : '+ 0', 'tint-q', correction.passes)}
      {bar(rows.r, 0n, result, 'r', multiple === undefined ? 'tint-wrong' : 'tint-z', {
        start: flow.call.end,
        end: flow.call.end,
      })}
      <path
        className="sum-line"
        d={`M${scale.range()[0]},${rows.axis.top}H${scale.range()[1]}${ticks.map(([at]) => `M${x(at)},${rows.axis.top - 4}v8`).join('')}`}
      />
      {ticks.map(([at, text]) => (
        <Label key={text} x={x(at)} y={rows.axis.middle} em={em} text={text} />
      ))}
    </>
  );
}

function outcomeOf(correction: Correction, multiple: number): string {
  const sum = sumText(correction);
  const { value, flow } = correction;
  if (multiple) {
    const where = value < 0n ? 'is negative' : value < fieldOf(flow.kernel).p ? 'fits' : 'is too large';
    return `${sum} ${where}, and r = ${sum} ${formatMultiple(multiple)}.`;
  }
  return `${sum} fits, so r = ${sum}. The correction ${correction.passes ? 'still runs, and adds 0' : 'is skipped'}.`;
}

/** The idea of an addition or a subtraction modulo p. */
export function CorrectionView({ at, call, hasDetail }: ReductionProps): JSX.Element {
  const correction = correctionOf(at.run, call);
  const { flow, multiple } = correction;
  return (
    <Figure
      title="Bringing a sum back into range"
      of={{ at, call }}
      hasDetail={hasDetail}
      asTables={() => correctionTables(correction)}
      caption="The stored numbers lie end to end, and a multiple of p makes the result fit its bytes. It need not be below p."
      legend={
        <>
          <Swatch tint="tint-a">a</Swatch>
          <Swatch tint="tint-b">b</Swatch>
          <Swatch tint="tint-q">the correction</Swatch>
          <Swatch tint="tint-z">the result r</Swatch>
          <Swatch tint="tint-none is-negative">subtracted</Swatch>
          <span className="key">≡ means equal modulo p</span>
        </>
      }
    >
      <WorkedIdea
        label="The sum and its correction on a number line"
        lines={11}
        rules={
          <>
            <span>
              <Notation text={`p = ${formatModulus(flow.kernel)}`} />
            </span>
            <span className="rule is-used tint-q">x ± p ≡ x</span>
          </>
        }
        outcome={
          <p className="journey">
            {multiple === undefined ? (
              <Verdict ok={false}>
                the result is wrong: no multiple of p leads from {sumText(correction)} to r
              </Verdict>
            ) : (
              outcomeOf(correction, multiple)
            )}
          </p>
        }
      >
        {(stage) => <NumberLine {...stage} correction={correction} cursor={at.cursor} />}
      </WorkedIdea>
    </Figure>
  );
}
