/** Gives the sections their addresses, in the same order as avr-ld. */
import { DATA_SPACE } from '../../isa/chip';
import type { Chip } from '../../isa/chips';
import { BSS_ORDER, DATA_ORDER, FLASH_GROUPS, NOINIT_ORDER, type Section } from '../sections';

/** Where each part of the program starts or ends. Those in RAM are linker addresses, from DATA_SPACE up. */
export interface Layout {
  codeEnd: number;
  dataStart: number;
  dataEnd: number;
  bssEnd: number;
  noinitEnd: number;
  /** The code, and the initial values of the data after it. */
  flashBytes: number;
}

const roundedUp = (address: number, boundary: number): number => Math.ceil(address / boundary) * boundary;

/** Places the sections that have no address yet and fit a pattern. Returns the first address past them. */
function place(sections: readonly Section[], order: readonly RegExp[], start: number): number {
  let end = start;
  for (const pattern of order) {
    for (const section of sections.filter(
      ({ name, address }) => address === undefined && pattern.test(name),
    )) {
      section.address = roundedUp(end, section.alignment);
      const isPadded = section.name !== 'COMMON';
      end = section.address + roundedUp(section.bytes.length, isPadded ? section.alignment : 1);
    }
  }
  return end;
}

export function layOutSections(sections: readonly Section[], chip: Chip): Layout {
  const code = sections.filter(({ kind }) => kind === 'flash');
  const codeEnd = [...FLASH_GROUPS, [/./]].reduce((end, order) => roundedUp(place(code, order, end), 2), 0);
  const dataStart = DATA_SPACE + chip.ramStart;
  const dataEnd = roundedUp(place(sections, DATA_ORDER, dataStart), 2);
  const bssEnd = place(sections, BSS_ORDER, dataEnd);
  const noinitEnd = place(sections, NOINIT_ORDER, bssEnd);
  return { codeEnd, dataStart, dataEnd, bssEnd, noinitEnd, flashBytes: codeEnd + dataEnd - dataStart };
}

/** The symbols by which avr-ld tells a program its layout. */
export const layoutSymbols = (layout: Layout): Record<string, number> => ({
  _etext: layout.codeEnd,
  __data_load_start: layout.codeEnd,
  __data_load_end: layout.flashBytes,
  __data_start: layout.dataStart,
  __data_end: layout.dataEnd,
  _edata: layout.dataEnd,
  __bss_start: layout.dataEnd,
  __bss_end: layout.bssEnd,
  __noinit_start: layout.bssEnd,
  __noinit_end: layout.noinitEnd,
  __heap_start: layout.noinitEnd,
  _end: layout.noinitEnd,
});
