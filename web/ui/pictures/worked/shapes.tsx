import type { JSX, KeyboardEvent, SVGProps } from 'react';
import { classes } from '../../kit/classes';
import { Label } from './Notation';

/** A horizontal strip of a drawing. */
export interface Row {
  top: number;
  middle: number;
  bottom: number;
}

/** Divides a height into rows, in proportion to their shares. */
export function stackRows<Name extends string>(
  height: number,
  shares: Record<Name, number>,
): Record<Name, Row> {
  const entries = Object.entries<number>(shares);
  const unit = height / entries.reduce((total, [, share]) => total + share, 0);
  let bottom = 0;
  const rows = entries.map(([name, share]) => {
    const top = bottom;
    bottom += unit * share;
    return [name, { top, middle: (top + bottom) / 2, bottom }];
  });
  return Object.fromEntries(rows) as Record<Name, Row>;
}

interface BoxProps extends SVGProps<SVGGElement> {
  /** The box's two ends, in either order. */
  between: [number, number];
  row: Row;
  em: number;
  /** The first of these texts that fits is drawn. */
  text?: string | string[];
}

/** A number, or a part of one. */
export function Box({ between, row, em, text = [], className, ...rest }: BoxProps): JSX.Element {
  const [left, width] = [Math.min(...between), Math.abs(between[0] - between[1])];
  const gap = Math.min(1, width / 8);
  return (
    <g className={classes('box', className)} {...rest}>
      <rect
        x={left + gap}
        y={row.top}
        width={width - 2 * gap}
        height={row.bottom - row.top}
        rx={Math.min(0.25 * em, width / 4)}
      />
      <Label x={left + width / 2} y={row.middle} em={em} text={text} room={width - 2} />
    </g>
  );
}

/** The attributes that make a shape a button, for the pointer and for the keyboard. */
export const buttonProps = (label: string, press: () => void): SVGProps<SVGGElement> => ({
  role: 'button',
  tabIndex: 0,
  'aria-label': label,
  onClick: press,
  onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    event.stopPropagation();
    press();
  },
});

type Point = [x: number, y: number];

/** An arrow that leaves one point downwards, and arrives at another from above. */
export function Arrow({
  from,
  to,
  em,
  className,
}: {
  from: Point;
  to: Point;
  em: number;
  className?: string;
}): JSX.Element {
  const [[x0, y0], [x1, y1]] = [from, to];
  const head = Math.min(0.5 * em, (y1 - y0) / 2);
  const [neck, bend] = [y1 - head, (y0 + y1 - head) / 2];
  return (
    <g className={classes('arrow', className)}>
      <path
        className="shaft"
        d={`M${x0},${y0}C${x0},${bend} ${x1},${y0 + 0.25 * (neck - y0)} ${x1},${neck}`}
      />
      <path className="head" d={`M${x1},${y1}l${-0.6 * head},${-head}h${1.2 * head}z`} />
    </g>
  );
}
