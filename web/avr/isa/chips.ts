/** The chips that the explorer simulates. Data addresses count bytes; program addresses (`pc`) count 16-bit words. */

import { EIND, RAMPZ, SPL, SREG } from './chip';
import type { Form } from './instructions';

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
  /** avr-gcc's number for the instruction set, as in avr51. An ELF file's header has it. */
  family: number;
  /** The number of interrupt vectors, reset included. */
  vectors: number;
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
    family: 51,
    vectors: 35,
  },
  atmega328p: {
    id: 'atmega328p',
    title: 'ATmega328P',
    flashWords: 0x4000,
    ioEnd: 0xc7,
    ramStart: 0x100,
    ramEnd: 0x900,
    pcBytes: 2,
    family: 5,
    vectors: 26,
  },
  atmega1284p: {
    id: 'atmega1284p',
    title: 'ATmega1284P',
    flashWords: 0x10000,
    ioEnd: 0xcf,
    ramStart: 0x100,
    ramEnd: 0x4100,
    pcBytes: 2,
    family: 51,
    vectors: 35,
  },
  atmega2560: {
    id: 'atmega2560',
    title: 'ATmega2560',
    flashWords: 0x20000,
    ioEnd: 0x137,
    ramStart: 0x200,
    ramEnd: 0x2200,
    pcBytes: 3,
    family: 6,
    vectors: 57,
  },
};

/** The chip of the built-in kernels, and of all published figures. */
export const DEFAULT_CHIP = CHIPS.atmega128;

const largest = (figure: 'flashWords' | 'ramEnd'): number =>
  Math.max(...CHIP_IDS.map((id) => CHIPS[id][figure]));

/** Bounds that hold for every chip. */
export const LARGEST = { flashWords: largest('flashWords'), ramEnd: largest('ramEnd') };

/** Z alone reaches 64 KB of tables, so only a chip with more flash has RAMPZ and ELPM. */
export const hasRampz = ({ flashWords }: Chip): boolean => flashWords > 0x8000;

export function hasInstruction(chip: Chip, { flashPointer }: Form): boolean {
  if (flashPointer === 'RAMPZ:Z') return hasRampz(chip);
  return flashPointer !== 'EIND:Z' || chip.pcBytes === 3;
}

/** Names the I/O registers that belong to the processor itself. Peripherals are not simulated. */
export function nameOfIo(chip: Chip, address: number): string | undefined {
  if (address === RAMPZ) return hasRampz(chip) ? 'RAMPZ' : undefined;
  if (address === EIND) return chip.pcBytes === 3 ? 'EIND' : undefined;
  return { [SPL]: 'SPL', [SPL + 1]: 'SPH', [SREG]: 'SREG' }[address];
}

/** As in "the ATmega128’s 4 KB of RAM". */
export const ramText = ({ title, ramStart, ramEnd }: Chip): string =>
  `the ${title}’s ${(ramEnd - ramStart) / 1024} KB of RAM`;

export const flashText = ({ title, flashWords }: Chip): string =>
  `the ${title}’s ${flashWords / 512} KB of flash`;
