/** What all the chips have in common. Data addresses count bytes; program addresses (`pc`) count 16-bit words. */

export const ERASED_WORD = 0xffff;

/** The data space: 32 registers, then I/O, then RAM. */
export const REGISTER_COUNT = 32;
export const IO_START = 0x20;
/** RAMPZ and EIND extend Z, on the chips that have the instructions which read them. */
export const RAMPZ = 0x5b;
export const EIND = 0x5c;
export const SPL = 0x5d;
export const SREG = 0x5f;
/** The linker puts the data space at this address, and EEPROM 64 KB above it. */
export const DATA_SPACE = 0x800000;

/** The flags of SREG, bit 0 first. */
export const FLAGS = [
  ['C', 'carry'],
  ['Z', 'zero'],
  ['N', 'negative'],
  ['V', 'signed overflow'],
  ['S', 'sign, N xor V'],
  ['H', 'half carry, out of bit 3'],
  ['T', 'transfer bit'],
  ['I', 'interrupts enabled'],
] as const;

/** The flag I, as a mask of SREG. */
export const INTERRUPTS_ON = 0x80;

export const POINTERS = { X: 26, Y: 28, Z: 30 } as const;

/** The clock of the MICAz mote, which the papers use. */
export const CLOCK_HZ = 7_372_800;

/** avr-gcc's convention: a function must leave these as it found them. */
export const isCalleeSaved = (register: number): boolean =>
  (register >= 2 && register <= 17) || register === 28 || register === 29;

/** The low register of the pair in which avr-gcc passes pointer argument `index`. */
export const argumentRegister = (index: number): number => 24 - 2 * index;

export const wordAt = (data: Uint8Array, address: number): number => data[address] | (data[address + 1] << 8);
