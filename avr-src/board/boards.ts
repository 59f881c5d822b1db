/** The board that an exported image is made for, by its chip. */
import { CLOCK_HZ } from '../../web/avr/isa/chip';
import type { ChipId } from '../../web/avr/isa/chips';

export interface Board {
  title: string;
  /** The board's usual clock, and the fastest that its chip allows. */
  megahertz: number;
  maxMegahertz: number;
  /** The pin on which UART0 sends. */
  sendingPin: string;
  /** The board's usual boot loader takes this much of the end of flash, which an image must leave free. */
  bootLoaderBytes: number;
}

export const BOARDS: Record<ChipId, Board> = {
  atmega128: {
    title: 'MICAz',
    megahertz: CLOCK_HZ / 1e6,
    maxMegahertz: 16,
    sendingPin: 'PE1',
    bootLoaderBytes: 0,
  },
  atmega328p: {
    title: 'Arduino Uno',
    megahertz: 16,
    maxMegahertz: 20,
    sendingPin: 'PD1',
    bootLoaderBytes: 512,
  },
  atmega1284p: {
    title: 'Mighty 1284P',
    megahertz: 16,
    maxMegahertz: 20,
    sendingPin: 'PD1',
    bootLoaderBytes: 1024,
  },
  atmega2560: {
    title: 'Arduino Mega 2560',
    megahertz: 16,
    maxMegahertz: 16,
    sendingPin: 'PE1',
    bootLoaderBytes: 8192,
  },
};
