/**
 * The chips' I/O registers, their bits and the interrupt vectors, by the data sheets' register summaries.
 *
 * A row lists names in order of address, or from bit 0 up. `-` is a gap, `A/B` gives one place two names, `CS[0-2]` is
 * three names, and `ICR1:` is a register of 16 bits with its halves ICR1L and ICR1H.
 */
import { range } from '../../../lib/collections';
import type { ChipId } from '../../isa/chips';

export interface Peripherals {
  /** By data address, the registers from there on. */
  registers: Record<number, string>;
  bits: string[];
  /** The number of pins of each port. */
  ports: Record<string, number>;
  /** The vectors from number 1 on. */
  vectors: string;
  signature: number[];
  eeprom: { bytes: number; pageBytes: number };
  flashPageBytes: number;
  hasExternalRam: boolean;
}

const port = (name: string): string => `PIN${name} DDR${name} PORT${name}`;
const ports = (names: string): string => [...names].map(port).join(' ');
const each = (names: string, rows: (name: string) => string[]): string[] => [...names].flatMap(rows);
const bytes = (prefixes: string): string[] => prefixes.split(' ').map((prefix) => `${prefix}[0-7]`);
const channels = (names: string, name: (channel: string) => string): string => [...names].map(name).join(' ');

/** The bits of a 16-bit timer that lie in the same place on all chips. */
const wideTimerBits = (n: string, outputs: string): string[] => {
  const hasC = outputs.includes('C');
  return [
    `WGM${n}[0-1] ${hasC ? `COM${n}C[0-1]` : '- -'} COM${n}B[0-1] COM${n}A[0-1]`,
    `CS${n}[0-2] WGM${n}[2-3] - ICES${n} ICNC${n}`,
    `- - - - - ${hasC ? `FOC${n}C` : '-'} FOC${n}B FOC${n}A`,
  ];
};

const usartBits = (n: string, mode: string): string[] => [
  `MPCM${n} U2X${n} UPE${n} DOR${n} FE${n} UDRE${n} TXC${n} RXC${n}`,
  `TXB8${n} RXB8${n} UCSZ${n}2 TXEN${n} RXEN${n} UDRIE${n} TXCIE${n} RXCIE${n}`,
  `UCPOL${n} UCSZ${n}[0-1] USBS${n} UPM${n}[0-1] ${mode}`,
];

const interruptBits = (count: number): string[] => [
  `INT[0-${count - 1}]`,
  `INTF[0-${count - 1}]`,
  ...range(count).map((i) => `${'- - '.repeat(i % 4)}ISC${i}[0-1]`),
];

const SHARED_BITS = [
  'ACIS[0-1] ACIC ACIE ACI ACO ACBG ACD',
  'ADPS[0-2] ADIE ADIF - ADSC ADEN',
  'MUX[0-3] - ADLAR REFS[0-1]',
  'SPR[0-1] CPHA CPOL MSTR DORD SPE SPIE',
  'SPI2X - - - - - WCOL SPIF',
  'SPMEN PGERS PGWRT BLBSET RWWSRE - RWWSB SPMIE',
  'TWIE - TWEN TWWC TWSTO TWSTA TWEA TWINT',
  'TWPS[0-1] - TWS[3-7]',
  'TWGCE TWA[0-6]',
  'PORF EXTRF BORF WDRF',
  'WDP[0-2] WDE WDCE',
  'IVCE IVSEL',
  'EERE - - EERIE',
  ...bytes('PIN DD PORT'),
];

/** What the chips with JTAG and more than 64 KB of flash add. */
const LARGE_BITS = ['- - - - MUX4/JTRF - - JTD', 'RAMPZ0', 'OCDR[0-7]'];

const ATMEGA128: Peripherals = {
  registers: {
    0x20: `PINF ${port('E')} ADCL/ADCW ADCH ADCSRA/ADCSR ADMUX ACSR UBRR0L UCSR0B UCSR0A UDR0 SPCR SPSR SPDR`,
    0x30: `${ports('DCBA')} EECR EEDR EEAR:`,
    0x40: 'SFIOR WDTCR OCDR OCR2 TCNT2 TCCR2 ICR1: OCR1B: OCR1A: TCNT1: TCCR1B TCCR1A',
    0x50: 'ASSR OCR0 TCNT0 TCCR0 MCUCSR MCUCR TIFR TIMSK EIFR EIMSK EICRB RAMPZ XDIV SP: SREG',
    0x61: `DDRF PORTF ${port('G')} - - SPMCSR - EICRA - XMCRB XMCRA - OSCCAL`,
    0x70: 'TWBR TWSR TWAR TWDR TWCR - - - OCR1C: TCCR1C - ETIFR ETIMSK',
    0x80: 'ICR3: OCR3C: OCR3B: OCR3A: TCNT3: TCCR3B TCCR3A TCCR3C',
    0x90: 'UBRR0H - - - - UCSR0C - - UBRR1H UBRR1L UCSR1B UCSR1A UDR1 UCSR1C',
  },
  bits: [
    ...SHARED_BITS,
    ...LARGE_BITS,
    ...interruptBits(8),
    ...['', '0', '2'].map((n) => `CS${n}[0-2] WGM${n}1 COM${n}[0-1] WGM${n}0 FOC${n}`),
    ...each('13', (n) => wideTimerBits(n, 'ABC')),
    ...['', '0', '1'].flatMap((n) => usartBits(n, `UMSEL${n}`)),
    // The names for any of several timers or USARTs.
    'WGMA[0-1] COMC[0-1] COMB[0-1] COMA[0-1]',
    'CSB[0-2] WGMB[2-3] - ICES ICNC',
    '- - UCSZ - - FOCC FOCB FOCA',
    'TOV0 OCF0 TOV1 OCF1B OCF1A ICF1 TOV2 OCF2',
    'TOIE0 OCIE0 TOIE1 OCIE1B OCIE1A TICIE1 TOIE2 OCIE2',
    'OCF1C OCF3C TOV3 OCF3B OCF3A ICF3',
    'OCIE1C OCIE3C TOIE3 OCIE3B OCIE3A TICIE3',
    'TCR0UB OCR0UB TCN0UB AS0',
    'PSR321 PSR0 PUD ACME - ADFR - TSM',
    '- - SM2 SM[0-1] SE SRW10/SRW SRE',
    '- SRW11 SRW0[0-1] SRL[0-2]',
    'XMM[0-2] - - - - XMBK/IDRD',
    'XDIV[0-6] XDIVEN',
    '- EEWE EEMWE',
  ],
  ports: { A: 8, B: 8, C: 8, D: 8, E: 8, F: 8, G: 5 },
  vectors:
    'INT[0-7] TIMER2_COMP TIMER2_OVF TIMER1_CAPT TIMER1_COMPA TIMER1_COMPB TIMER1_OVF TIMER0_COMP TIMER0_OVF SPI_STC ' +
    'USART0_RX USART0_UDRE USART0_TX ADC EE_READY ANALOG_COMP TIMER1_COMPC TIMER3_CAPT TIMER3_COMPA TIMER3_COMPB ' +
    'TIMER3_COMPC TIMER3_OVF USART1_RX USART1_UDRE USART1_TX TWI SPM_READY',
  signature: [0x1e, 0x97, 0x02],
  eeprom: { bytes: 4096, pageBytes: 8 },
  flashPageBytes: 256,
  hasExternalRam: true,
};

// The other three chips share one layout, and each has a part of it.

const timerRegisters = (n: string, outputs: string): string =>
  `TCCR${n}A TCCR${n}B TCCR${n}C - TCNT${n}: ICR${n}: ${channels(outputs, (output) => `OCR${n}${output}:`)}`;

const usartRegisters = (n: string): string => `UCSR${n}A UCSR${n}B UCSR${n}C - UBRR${n}: UDR${n}`;

const timerInterruptBits = (n: string, outputs: string): string[] => [
  `TOV${n} ${channels(outputs, (output) => `OCF${n}${output}`)}`,
  `TOIE${n} ${channels(outputs, (output) => `OCIE${n}${output}`)}`,
];

const newerTimerBits = (n: string, outputs: string): string[] => [
  ...wideTimerBits(n, outputs),
  ...timerInterruptBits(n, outputs),
  `- - - - - ICF${n}/ICIE${n}`,
];

const newerUsartBits = (n: string): string[] => usartBits(n, `UMSEL${n}[0-1]`);

const timerVectors = (n: string, outputs: string): string =>
  `${'02'.includes(n) ? '' : `TIMER${n}_CAPT `}${channels(outputs, (output) => `TIMER${n}_COMP${output}`)} TIMER${n}_OVF`;

const firstTimerVectors = (outputs: string): string =>
  `WDT ${timerVectors('2', 'AB')} ${timerVectors('1', outputs)} ${timerVectors('0', 'AB')} SPI_STC`;

const usartVectors = (n: string): string => `USART${n}_RX USART${n}_UDRE USART${n}_TX`;

const NEWER_REGISTERS = {
  0x23: ports('BCD'),
  0x35: 'TIFR[0-2] - - - PCIFR EIFR EIMSK GPIOR0 EECR EEDR EEAR: GTCCR TCCR0A TCCR0B TCNT0 OCR0A OCR0B',
  0x4a: 'GPIOR[1-2] SPCR SPSR SPDR - ACSR - - SMCR MCUSR MCUCR - SPMCSR - - - - - SP: SREG',
  0x60: 'WDTCSR CLKPR - - - - OSCCAL - PCICR EICRA - PCMSK[0-2] TIMSK[0-2]',
  0x78: 'ADCL/ADCW ADCH ADCSRA ADCSRB ADMUX - DIDR[0-1]',
  0x80: timerRegisters('1', 'AB'),
  0xb0: 'TCCR2A TCCR2B TCNT2 OCR2A OCR2B - ASSR - TWBR TWSR TWAR TWDR TWCR TWAMR',
  0xc0: usartRegisters('0'),
};

const NEWER_BITS = [
  ...SHARED_BITS,
  ...each('02', (n) => [
    `WGM${n}[0-1] - - COM${n}B[0-1] COM${n}A[0-1]`,
    `CS${n}[0-2] WGM${n}2 - - FOC${n}B FOC${n}A`,
    ...timerInterruptBits(n, 'AB'),
  ]),
  ...newerUsartBits('0'),
  'TCR2BUB TCR2AUB OCR2BUB OCR2AUB TCN2UB AS2 EXCLK',
  'PSRSYNC PSRASY - - - - - TSM',
  'ADTS[0-2] - - ADATE ACME',
  channels('012345', (n) => `ADC${n}D`),
  'AIN0D AIN1D',
  'CLKPS[0-3] - - - CLKPCE',
  '- EEPE EEMPE - EEPM[0-1]',
  'PCIE[0-2]',
  'PCIF[0-2]',
  'PCINT[0-7]',
  'PCINT[8-14]',
  'PCINT[16-23]',
  'PRADC PRUSART0 PRSPI PRTIM1 - PRTIM0 PRTIM2 PRTWI',
  'SE SM[0-2] PUD SIGRD',
  '- - - - - WDP3 WDIE WDIF',
];

/** The picoPower chips also number the bits of the registers that hold plain values. */
const PICOPOWER_BITS = [
  '- - - - - BODSE BODS',
  ...bytes('ADCL ADCH CAL EEAR EEDR GPIOR0 GPIOR1 GPIOR2 SPDR TWBR TWD UBRR0_ UDR0_'),
  ...bytes('TCNT0_ OCR0A_ OCR0B_ TCNT1L TCNT1H ICR1L ICR1H OCR1AL OCR1AH TCNT2_ OCR2_'),
  'EEAR[8-9]',
  'UBRR0_[8-11]',
];

const ATMEGA328P: Peripherals = {
  registers: { ...NEWER_REGISTERS, 0x64: 'PRR' },
  bits: [
    ...NEWER_BITS,
    ...PICOPOWER_BITS,
    ...interruptBits(2),
    ...newerTimerBits('1', 'AB'),
    ...bytes('OCR1BL OCR1BH'),
    'TWAM[0-6]',
    'SELFPRGEN UCPHA0 UDORD0',
  ],
  ports: { B: 8, C: 7, D: 8 },
  vectors: `INT[0-1] PCINT[0-2] ${firstTimerVectors('AB')} ${usartVectors('')} ADC EE_READY ANALOG_COMP TWI SPM_READY`,
  signature: [0x1e, 0x95, 0x0f],
  eeprom: { bytes: 1024, pageBytes: 4 },
  flashPageBytes: 128,
  hasExternalRam: false,
};

const LARGE_NEWER_REGISTERS = {
  ...NEWER_REGISTERS,
  0x20: port('A'),
  0x38: 'TIFR3',
  0x51: 'OCDR',
  0x5b: 'RAMPZ',
  0x64: 'PRR[0-1]',
  0x71: 'TIMSK3',
  0x90: timerRegisters('3', 'AB'),
  0xc8: usartRegisters('1'),
};

const LARGE_NEWER_BITS = [
  ...NEWER_BITS,
  ...LARGE_BITS,
  ...newerUsartBits('1'),
  '- - - - - - ADC6D ADC7D/PCINT15',
  '- TWAM[0-6]',
];

const ATMEGA1284P: Peripherals = {
  registers: { ...LARGE_NEWER_REGISTERS, 0x73: 'PCMSK3' },
  bits: [
    ...LARGE_NEWER_BITS,
    ...PICOPOWER_BITS,
    ...interruptBits(3),
    ...each('13', (n) => newerTimerBits(n, 'AB')),
    ...bytes('TCNT3L TCNT3H ICR3L ICR3H OCR3AL OCR3AH UBRR1_ UDR1_'),
    'UBRR1_[8-11]',
    'EEAR[8-11]',
    'PCINT[24-31]',
    'PRTIM3 - - PCIE3/PCIF3 PRUSART1',
  ],
  ports: { A: 8, B: 8, C: 8, D: 8 },
  vectors:
    `INT[0-2] PCINT[0-3] ${firstTimerVectors('AB')} ${usartVectors('0')} ANALOG_COMP ADC EE_READY TWI SPM_READY ` +
    `${usartVectors('1')} ${timerVectors('3', 'AB')}`,
  signature: [0x1e, 0x97, 0x05],
  eeprom: { bytes: 4096, pageBytes: 8 },
  flashPageBytes: 256,
  hasExternalRam: false,
};

const ATMEGA2560: Peripherals = {
  registers: {
    ...LARGE_NEWER_REGISTERS,
    0x2c: ports('EFG'),
    0x39: 'TIFR[4-5]',
    0x51: 'OCDR/MONDR',
    0x5c: 'EIND',
    0x6a: 'EICRB',
    0x72: 'TIMSK[4-5] XMCRA XMCRB',
    0x7d: 'DIDR2',
    0x80: timerRegisters('1', 'ABC'),
    0x90: timerRegisters('3', 'ABC'),
    0xa0: timerRegisters('4', 'ABC'),
    0xd0: usartRegisters('2'),
    0x100: ports('HJKL'),
    0x120: timerRegisters('5', 'ABC'),
    0x130: usartRegisters('3'),
  },
  bits: [
    ...LARGE_NEWER_BITS,
    ...interruptBits(8),
    ...each('1345', (n) => newerTimerBits(n, 'ABC')),
    ...each('23', newerUsartBits),
    range(8)
      .map((i) => `ADC${8 + i}D`)
      .join(' '),
    'EIND0 - - MUX5',
    'PRUSART[1-3] PRTIM[3-5]',
    'SRW0[0-1] SRW1[0-1] SRL[0-2] SRE',
    'XMM[0-2] - - - - XMBK/IDRD',
  ],
  ports: { A: 8, B: 8, C: 8, D: 8, E: 8, F: 8, G: 6, H: 8, J: 8, K: 8, L: 8 },
  vectors:
    `INT[0-7] PCINT[0-2] ${firstTimerVectors('ABC')} ${usartVectors('0')} ANALOG_COMP ADC EE_READY ` +
    `${timerVectors('3', 'ABC')} ${usartVectors('1')} TWI SPM_READY ${timerVectors('4', 'ABC')} ` +
    `${timerVectors('5', 'ABC')} ${usartVectors('2')} ${usartVectors('3')}`,
  signature: [0x1e, 0x98, 0x01],
  eeprom: { bytes: 4096, pageBytes: 8 },
  flashPageBytes: 256,
  hasExternalRam: true,
};

export const PERIPHERALS: Record<ChipId, Peripherals> = {
  atmega128: ATMEGA128,
  atmega328p: ATMEGA328P,
  atmega1284p: ATMEGA1284P,
  atmega2560: ATMEGA2560,
};

/** The names of a row, each with its address or its bit. */
export function namesInRow(row: string, first = 0): [name: string, place: number][] {
  const places = row.split(' ').flatMap((token) => {
    if (token.endsWith(':')) return [token.replace(/(.*):/, '$1/$1L'), token.replace(':', 'H')];
    const [, prefix, from, to] = /^(\w+)\[(\d+)-(\d+)\]$/.exec(token) ?? [];
    return prefix ? range(Number(to) - Number(from) + 1).map((i) => `${prefix}${Number(from) + i}`) : [token];
  });
  return places.flatMap((names, i) =>
    names === '-' ? [] : names.split('/').map((name): [string, number] => [name, first + i]),
  );
}
