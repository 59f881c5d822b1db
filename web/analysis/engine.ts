/** Which engine ran, in words. */
import type { Result } from '../run/execute';
import { duration } from './format';

type Ran = Pick<Result, 'engine' | 'cycles' | 'milliseconds'>;

/** The one that ran most of the cycles. */
export const engineName = ({ engine, cycles }: Ran): string =>
  2 * engine.translatedCycles > cycles ? 'WebAssembly' : 'avr8js';

export const engineSummary = (run: Ran): string =>
  `${engineName(run)}, in ${duration(run.milliseconds / 1000)}`;
