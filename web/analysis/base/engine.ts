/** Which engine ran. */
import type { EngineName } from '../../avr/sim/engine/choice';
import type { Result } from '../../run/execute';
import { duration } from '../../lib/format';

type Ran = Pick<Result, 'engine' | 'cycles' | 'milliseconds'>;

/** The one that ran most of the cycles. */
export const engineOf = ({ engine, cycles }: Ran): EngineName =>
  2 * engine.translatedCycles > cycles ? 'wasm' : 'avr8js';

export const engineTitle = (run: Ran): string => (engineOf(run) === 'wasm' ? 'WebAssembly' : 'avr8js');

export const engineSummary = (run: Ran): string =>
  `${engineTitle(run)}, in ${duration(run.milliseconds / 1000)}`;
