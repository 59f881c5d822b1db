/** Where things are in the memory of translated code, in bytes. */
import { FLASH_WORDS, RAM_END, RAM_START } from '../../isa/chip';
import { TRACE_WORDS } from './trace';

const PAGE_BYTES = 0x10000;

export const FLASH = 0;

/** By pc, 32 bits each: the table slot of the block that starts there, or 0 if it has none yet. */
export const SLOTS = FLASH + 2 * FLASH_WORDS;

export const TRACE = SLOTS + 4 * FLASH_WORDS;

/** For each byte of RAM, 1 if the current batch has written it. */
export const WRITTEN = TRACE + 2 * TRACE_WORDS;

/** The dispatcher's variables, of 32 bits each. */
const VARIABLES = WRITTEN + RAM_END - RAM_START;
export const [PC, CYCLES_SPENT, CYCLES_ALLOWED, HALT, TRACE_BYTES, STACK_LOW] = [0, 1, 2, 3, 4, 5].map(
  (i) => VARIABLES + 4 * i,
);

export const PAGES = Math.ceil(VARIABLES / PAGE_BYTES) + 1;

/** The data space fills the end of memory. */
export const DATA = PAGES * PAGE_BYTES - RAM_END;
export const RAM = DATA + RAM_START;

/** SREG is kept apart, as a byte for each flag. They lie just below the data space, at addresses −8 to −1. */
export const flagAddress = (bit: number): number => bit - 8;
