import { median } from '../../web/lib/collections';

/** One measured figure, with its upper or lower limit if it has one. */
export interface Figure {
  name: string;
  value: number;
  limit?: { max: number } | { min: number };
  unit: string;
  /** The raw measurements from which the ratio is computed. */
  detail?: string;
}

export const meetsLimit = ({ value, limit }: Figure): boolean =>
  !limit || ('max' in limit ? value <= limit.max : value >= limit.min);

const milliseconds = (time: number): string => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

export const speedUp = (name: string, fast: number, slow: number, min: number): Figure => ({
  name,
  value: slow / fast,
  limit: { min },
  unit: '×',
  detail: `${milliseconds(fast)} and ${milliseconds(slow)}`,
});

export function millisecondsFor(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const FRAME_MS = 1000 / 60;

export function inFrames(name: string, times: number[], max: number): Figure {
  const time = median(times);
  const unit = max === 1 ? ' frame' : ' frames';
  return { name, value: time / FRAME_MS, limit: { max }, unit, detail: `${time.toFixed(1)} ms` };
}
