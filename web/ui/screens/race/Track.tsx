import { type JSX, memo } from 'react';
import type { RaceLane } from '../../../analysis/cost/race';
import { AutoSizer } from '../../kit/charts/AutoSizer';

/** The final inversion is drawn as wide as this many key bits, whatever it costs. */
const INVERSION_BITS = 12;

interface BitsProps {
  digits: number[];
  from: number;
  to: number;
  pitch: number;
  height: number;
  className: string;
}

/** Draws some bits of the key, each as a tall bar for a 1 or a short one for a 0. */
const Bits = memo(function Bits({ digits, from, to, pitch, height, className }: BitsProps): JSX.Element {
  const width = (0.78 * pitch).toFixed(1);
  const bars = digits
    .slice(from, to)
    .map(
      (digit, i) =>
        `M${((from + i) * pitch).toFixed(1)},${height}v${digit ? -height : -0.45 * height}h${width}V${height}z`,
    );
  return <path className={className} data-count={bars.length} d={bars.join('')} />;
});

interface Props {
  lane: RaceLane;
  bitsDone: number;
  /** The share of the inversion's cycles that have passed. */
  inverted: number;
  /** The bits that this lane had done when the winner finished, once that has happened. */
  bitsAtFinish?: number;
  /** The length of the longest key, so that a bit is equally wide in all lanes. */
  mostBits: number;
}

/** A lane's course: its key, bit by bit, and then the inversion. */
export function Track({ lane, bitsDone, inverted, bitsAtFinish, mostBits }: Props): JSX.Element {
  const { digits, bits } = lane;
  const inTime = bitsAtFinish ?? bitsDone;
  return (
    <AutoSizer className="key-track">
      {({ width, height }) => {
        const pitch = width / (mostBits + INVERSION_BITS + 1);
        const shape = { digits, pitch, height };
        const inversion = { x: (bits + 0.5) * pitch, height };
        const [span, mark] = [INVERSION_BITS * pitch, inTime * pitch - 0.11 * pitch];
        return (
          <svg width={width} height={height} role="img" aria-label={`${bitsDone} of ${bits} key bits done`}>
            <Bits {...shape} from={0} to={inTime} className="is-done" />
            <Bits {...shape} from={inTime} to={bitsDone} className="is-late" />
            <Bits {...shape} from={bitsDone} to={bits} className="is-pending" />
            <rect {...inversion} width={span} className="is-pending" />
            <rect {...inversion} width={inverted * span} className="inversion tint-m" />
            {span > 24 && (
              <text x={inversion.x + span / 2} y={height / 2 + 4} textAnchor="middle">
                inv
              </text>
            )}
            {inTime < bits && <path className="runner" d={`M${mark},${height}V0l-5,-6h10l-5,6`} />}
          </svg>
        );
      }}
    </AutoSizer>
  );
}
