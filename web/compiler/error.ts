/** A mistake in a curve program, or something that it needs and the chip lacks. */
export class ProgramError extends Error {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

/** The limits that keep a program from taking long to compile. docs/language.md states them. */
export const LIMITS = {
  characters: 100_000,
  /** How deep brackets, blocks, calls and operators may be nested. */
  depth: 200,
  /** The bits of a number that is worked out while compiling. */
  constantBits: 2048,
  /** The values in one tuple, however it is nested. */
  tupleValues: 64,
  listEntries: 4096,
  /** The steps of the intermediate code. The flash is full long before. */
  steps: 60_000,
  /** The values that one function keeps at once. Their RAM is full before, except on the toy curve. */
  liveValues: 500,
  randomValues: 64,
};

export const tooDeep = (line: number): ProgramError =>
  new ProgramError(line, `this is nested more than ${LIMITS.depth} deep; split it over several statements`);
