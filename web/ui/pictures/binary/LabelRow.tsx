import type { JSX } from 'react';
import { classes } from '../../kit/classes';

/** The advance of one character of the monospaced font, in pixels. */
export const DIGIT_WIDTH = 6.6;

interface Props {
  labels: [centre: number, text: string][];
  y: number;
  className?: string;
}

/** The labels of a row of cells as one text element. An element for each cell is too slow to lay out in a drag. */
export function LabelRow({ labels, y, className }: Props): JSX.Element {
  const ordered = labels.toSorted(([one], [other]) => one - other);
  const lefts = ordered.flatMap(([centre, text]) =>
    [...text].map((_, i) => (centre + (i - text.length / 2) * DIGIT_WIDTH).toFixed(1)),
  );
  return (
    <text className={classes('label-row', className)} x={lefts.join(' ') || 0} y={y}>
      {ordered.map(([, text]) => text).join('')}
    </text>
  );
}
