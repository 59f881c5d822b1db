/** Lines modulo p, which wrap round the edges of the square. */
import { range } from '../lib/collections';
import { mod } from './chip';
import type { PlanePoint } from './settings';

export type Segment = [from: PlanePoint, to: PlanePoint];

/** The shortest step to the right that stays on a line of this slope. Modulo 61, the slope 31 is 1 up for 2 across. */
export function shortestStep(slope: number, p: number): PlanePoint {
  const steps = range(p - 1).map((i) => {
    const rise = mod(slope * (i + 1), p);
    return { x: i + 1, y: rise > p / 2 ? rise - p : rise };
  });
  const length = ({ x, y }: PlanePoint): number => x * x + y * y;
  return steps.reduce((best, step) => (length(step) < length(best) ? step : best));
}

/** The pieces of the line that leaves `start` in the direction of `step`, until it returns after p steps. */
export function segmentsOf(start: PlanePoint, step: PlanePoint, p: number): Segment[] {
  const crossings = (['x', 'y'] as const).flatMap((axis) => {
    const speed = Math.abs(step[axis]);
    const toEdge = mod(-Math.sign(step[axis]) * start[axis], p);
    return range(speed).map((turn) => (toEdge + turn * p) / speed);
  });
  const times = [...new Set([0, ...crossings, p])].sort((one, other) => one - other);
  return times.slice(1).map((end, i) => {
    const middle = (times[i] + end) / 2;
    const along = (axis: 'x' | 'y', time: number): number =>
      mod(start[axis] + middle * step[axis], p) + (time - middle) * step[axis];
    const [from, to] = [times[i], end].map((time) => ({ x: along('x', time), y: along('y', time) }));
    return [from, to];
  });
}
