/** The CALL with which every run starts. */
import { Program } from '../avr/formats/program';
import type { Chip } from '../avr/isa/chips';

const CALL_OPCODE = 0x940e;
const CALL_WORDS = 2;

/** A run starts at a CALL near the end of flash, and is over when that returns. */
export const callerPcOf = ({ flashWords }: Chip): number => flashWords - 2 * CALL_WORDS;
export const returnPcOf = (chip: Chip): number => callerPcOf(chip) + CALL_WORDS;

/** The program with the CALL of one of its functions added. */
export function withCaller(program: Program, symbol: string): Program {
  const entry = program.functionNamed(symbol);
  if (!entry) throw new Error(`the firmware has no function called ${symbol}`);
  const callerPc = callerPcOf(program.chip);
  if (program.parts.flashBytes > 2 * callerPc) throw new Error('the firmware leaves no flash for its caller');
  const flash = program.flash.slice();
  flash.set([CALL_OPCODE | (entry.start >> 16), entry.start], callerPc);
  return new Program({ ...program.parts, flash });
}
