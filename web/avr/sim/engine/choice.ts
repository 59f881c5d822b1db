export const ENGINE_CHOICES = ['auto', 'wasm', 'avr8js'] as const;
export type EngineChoice = (typeof ENGINE_CHOICES)[number];
export type EngineName = Exclude<EngineChoice, 'auto'>;

/** A run of fewer cycles is over on avr8js before its code could be translated. */
const LONG_RUN = 100_000;

/** The engine for a run of about this many cycles. */
export const engineFor = (choice: EngineChoice, cycles: number): EngineName =>
  choice !== 'auto' ? choice : cycles < LONG_RUN ? 'avr8js' : 'wasm';
