import { median } from '../../web/lib/collections';

/** One measured figure, and the most or the least that it may be. */
export interface Figure {
  name: string;
  value: number;
  limit: { most: number } | { least: number };
  unit: string;
  /** The raw measurements that it is a ratio of. */
  detail?: string;
}

export const holds = ({ value, limit }: Figure): boolean =>
  'most' in limit ? value <= limit.most : value >= limit.least;

const milliseconds = (time: number): string => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

export const speedUp = (name: string, fast: number, slow: number, least: number): Figure => ({
  name,
  value: slow / fast,
  limit: { least },
  unit: '×',
  detail: `${milliseconds(fast)} and ${milliseconds(slow)}`,
});

export function millisecondsFor(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const FRAME_MS = 1000 / 60;

export function inFrames(name: string, times: number[], most: number): Figure {
  const time = median(times);
  const unit = most === 1 ? ' frame' : ' frames';
  return { name, value: time / FRAME_MS, limit: { most }, unit, detail: `${time.toFixed(1)} ms` };
}
