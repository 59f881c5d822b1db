/** What avr-gcc defines for the ATmega128, and the part of <avr/io.h> that arithmetic has a use for. */
import { FLAGS, FLASH_WORDS, IO_START, POINTERS, RAM_END, RAM_START, RAMPZ, SPL, SREG } from '../isa/chip';

const FEATURES = ['MUL', 'MOVW', 'JMP_CALL', 'LPMX', 'ELPM', 'ELPMX', 'RAMPZ', 'SPH', '16BIT_SP'];

/** Each macro is written as it would follow `#define`. */
export const PREDEFINED = [
  ...['__ASSEMBLER__', 'AVR', '__AVR', '__AVR__', '__ELF__'].map((name) => `${name} 1`),
  ...['ATmega128', 'MEGA', 'ENHANCED', '2_BYTE_PC'].map((name) => `__AVR_${name}__ 1`),
  ...FEATURES.map((name) => `__AVR_HAVE_${name}__ 1`),
  '__AVR_ARCH__ 51',
  '__GNUC__ 5',
  `__AVR_SFR_OFFSET__ ${IO_START}`,
];

/** The I/O address of PIN for ports A to E. DDR and PORT follow it. */
const PORTS = { A: 0x19, B: 0x16, C: 0x13, D: 0x10, E: 0x01 };

const IO_REGISTERS: [string, number][] = [
  ...Object.entries({ SP: SPL, SPL, SPH: SPL + 1, SREG, RAMPZ }).map(([name, at]): [string, number] => [
    name,
    at - IO_START,
  ]),
  ...Object.entries(PORTS).flatMap(([port, at]) =>
    ['PIN', 'DDR', 'PORT'].map((name, i): [string, number] => [name + port, at + i]),
  ),
];

const IO_DEFINES = [
  '_SFR_IO_ADDR(sfr) ((sfr) - __SFR_OFFSET)',
  '_SFR_MEM_ADDR(sfr) (sfr)',
  '_BV(bit) (1 << (bit))',
  ...IO_REGISTERS.map(([name, at]) => `${name} ((${at}) + __SFR_OFFSET)`),
  ...FLAGS.map(([letter], bit) => `SREG_${letter} (${bit})`),
  ...Object.entries(POINTERS).flatMap(([name, low]) => [`${name}L r${low}`, `${name}H r${low + 1}`]),
  `RAMSTART ${RAM_START}`,
  `RAMEND ${RAM_END - 1}`,
  `FLASHEND ${2 * FLASH_WORDS - 1}`,
];

export const IO_HEADER = {
  name: 'avr/io.h',
  text: [
    `#ifndef __SFR_OFFSET\n#define __SFR_OFFSET ${IO_START}\n#endif`,
    ...IO_DEFINES.map((define) => `#define ${define}`),
  ].join('\n'),
};
