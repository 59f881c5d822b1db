/** The time and energy that cycles cost on a mote, which is a battery-powered sensor node. */
import { CLOCK_HZ } from '../../avr/isa/chip';

export interface Mote {
  megahertz: number;
  /** The current while the processor is active. */
  milliamps: number;
  volts: number;
}

/** The MICAz mote, with the figures from section 4.3 of Liu et al. */
export const MICAZ: Mote = { megahertz: CLOCK_HZ / 1e6, milliamps: 8, volts: 3 };

export function costOn(
  { megahertz, milliamps, volts }: Mote,
  cycles: number,
): { seconds: number; millijoules: number } {
  const seconds = cycles / (megahertz * 1e6);
  return { seconds, millijoules: seconds * (milliamps * volts) };
}

/** The range allowed for each setting, which is far wider than real motes need. */
export const MOTE_RANGE = { least: 0.001, most: 1000 };

/** Parses a mote's setting. Returns undefined unless the text is a decimal number within the range. */
export function parseSetting(text: string): number | undefined {
  const value = /^\s*(\d+\.?\d*|\.\d+)\s*$/.test(text) ? Number(text) : NaN;
  return value >= MOTE_RANGE.least && value <= MOTE_RANGE.most ? value : undefined;
}
