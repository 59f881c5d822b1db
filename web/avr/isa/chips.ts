/** The chips that the explorer simulates. Data addresses count bytes; program addresses (`pc`) count 16-bit words. */

export const CHIP_IDS = ['atmega128', 'atmega328p', 'atmega1284p', 'atmega2560'] as const;

/** A chip's name as avr-gcc's `-mmcu` takes it. */
export type ChipId = (typeof CHIP_IDS)[number];

export interface Chip {
  id: ChipId;
  title: string;
  flashWords: number;
  /** The first address past the I/O registers. The chip has nothing from here up to RAM. */
  ioEnd: number;
  ramStart: number;
  /** The first address past RAM. */
  ramEnd: number;
  /** The size of a return address on the stack. */
  pcBytes: 2 | 3;
}

export const CHIPS: Record<ChipId, Chip> = {
  atmega128: {
    id: 'atmega128',
    title: 'ATmega128',
    flashWords: 0x10000,
    ioEnd: 0x9e,
    ramStart: 0x100,
    ramEnd: 0x1100,
    pcBytes: 2,
  },
  atmega328p: {
    id: 'atmega328p',
    title: 'ATmega328P',
    flashWords: 0x4000,
    ioEnd: 0xc7,
    ramStart: 0x100,
    ramEnd: 0x900,
    pcBytes: 2,
  },
  atmega1284p: {
    id: 'atmega1284p',
    title: 'ATmega1284P',
    flashWords: 0x10000,
    ioEnd: 0xcf,
    ramStart: 0x100,
    ramEnd: 0x4100,
    pcBytes: 2,
  },
  atmega2560: {
    id: 'atmega2560',
    title: 'ATmega2560',
    flashWords: 0x20000,
    ioEnd: 0x137,
    ramStart: 0x200,
    ramEnd: 0x2200,
    pcBytes: 3,
  },
};

/** The chip of the built-in kernels, and of all published figures. */
export const DEFAULT_CHIP = CHIPS.atmega128;
