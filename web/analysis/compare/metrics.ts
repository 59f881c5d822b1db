/** The metrics in which a comparison can be drawn. */
import { duration, energy, shortCount } from '../../lib/format';
import { costOn, MICAZ } from '../cost/mote';
import type { ComparisonRow } from './survey';

interface Metric {
  title: string;
  /** The title with its conditions, as it stands on an axis. */
  label: string;
  counts: 'cycles' | 'bodyCycles';
  of(cycles: number): number;
  format(value: number): string;
}

const inCycles = { of: (cycles: number) => cycles, format: shortCount };

export const METRICS = {
  cycles: { title: 'Cycles', label: 'cycles', counts: 'cycles', ...inCycles },
  body: { title: 'Body cycles', label: 'body cycles', counts: 'bodyCycles', ...inCycles },
  time: {
    title: 'Time',
    label: 'time at 7.37 MHz',
    counts: 'cycles',
    of: (cycles) => costOn(MICAZ, cycles).seconds,
    format: duration,
  },
  energy: {
    title: 'Energy',
    label: 'energy at 24 mW',
    counts: 'cycles',
    of: (cycles) => costOn(MICAZ, cycles).millijoules,
    format: energy,
  },
} satisfies Record<string, Metric>;

export type MetricName = keyof typeof METRICS;

/** A row's cycles, or their mean if the time varies. The calling convention costs the same on any input. */
export const typicalCycles = (entry: ComparisonRow, counts: Metric['counts']): number =>
  entry[counts] + (entry.spread?.mean ?? entry.cycles) - entry.cycles;

export function valueIn(name: MetricName, entry: ComparisonRow): number {
  const { of, counts } = METRICS[name];
  return of(typicalCycles(entry, counts));
}

export const ramOf = ({ staticRamBytes, stackBytes }: ComparisonRow): number => staticRamBytes + stackBytes;
