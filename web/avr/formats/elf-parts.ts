/** The memories and the symbols of an ELF file whose chip is known. */
import { sum } from '../../lib/collections';
import { FormatError } from '../../lib/errors';
import { DATA_SPACE } from '../isa/chip';
import { type Chip, DEFAULT_CHIP } from '../isa/chips';
import { readLineTable } from './dwarf';
import { type ElfFile, openElf } from './elf-file';
import { type Chunk, flashBytesOf, flashOf } from './flash';
import { Program, type ProgramParts } from './program';
import { Reader } from './reader';

const SYMBOL_TYPES = { label: 0, object: 1, function: 2 };
const GLOBAL = 1;
const FIRST_SPECIAL_SECTION = 0xff00;

export const isData = (address: number): boolean => address >= DATA_SPACE && address < DATA_SPACE + 0x10000;

export interface ElfSymbol {
  name: string;
  linkName?: string;
  value: number;
  size: number;
  type: number;
  isGlobal: boolean;
  /** False for a symbol that is only a number. */
  isInSection: boolean;
}

export function readSymbols({ section }: ElfFile): ElfSymbol[] {
  const symbols: ElfSymbol[] = [];
  const names = section('.strtab');
  for (const reader = new Reader(section('.symtab')); !reader.done;) {
    const [nameAt, value, size, info, , index] = reader.fields(4, 4, 4, 1, 1, 2);
    if (index === 0) continue;
    const name = new Reader(names, nameAt).text();
    const [isGlobal, isInSection] = [info >> 4 === GLOBAL, index < FIRST_SPECIAL_SECTION];
    symbols.push({ name, value, size, type: info & 0xf, isGlobal, isInSection });
  }
  return symbols;
}

type Names = Required<Pick<ProgramParts, 'functions' | 'labels' | 'objects' | 'globals'>> & {
  tableBytes: number;
};

/** Symbols that point outside the chip are left out. */
function sortSymbols(symbols: readonly ElfSymbol[], { ramEnd, flashWords }: Chip): Names {
  const found: Names = { functions: [], labels: [], objects: [], globals: [], tableBytes: 0 };
  for (const { name, linkName, value, size, type, isGlobal, isInSection } of symbols) {
    if (!isInSection) continue;
    const names = linkName ? { name, linkName } : { name };
    const isObject = type === SYMBOL_TYPES.object;
    if (isObject && isData(value) && value + size <= DATA_SPACE + ramEnd)
      found.objects.push({ ...names, address: value - DATA_SPACE, size });
    if (value + size > 2 * flashWords) continue;
    if (isObject) found.tableBytes += size;
    if (value % 2 === 1 || name === '' || type > SYMBOL_TYPES.function) continue;
    const code = { ...names, start: value / 2, end: (value + size) >> 1 };
    // libgcc gives its routines a size, but no type.
    const isFunction = type === SYMBOL_TYPES.function || (isGlobal && !isObject && size > 0);
    (isFunction ? found.functions : found.labels).push(code);
    if (isGlobal && !isObject) found.globals.push(name);
  }
  return found;
}

export const flashChunksOf = ({ segments }: ElfFile): Chunk[] =>
  segments.filter(({ loadAt }) => loadAt < DATA_SPACE).map(({ loadAt, bytes }) => [loadAt, bytes]);

/** The first address past the static data, or 0 if there is none. */
export const dataEndOf = ({ segments }: ElfFile): number =>
  Math.max(0, ...segments.map(({ runAt, size }) => (isData(runAt) ? runAt - DATA_SPACE + size : 0)));

/** The program must fit the chip. */
export function partsOf(
  elf: ElfFile,
  symbols: readonly ElfSymbol[],
  chip: Chip,
): Omit<ProgramParts, 'lines'> {
  const data = elf.segments.filter(({ runAt }) => isData(runAt));
  const initialRam = new Uint8Array(Math.max(0, dataEndOf(elf) - chip.ramStart));
  for (const { runAt, bytes } of data) {
    const offset = runAt - DATA_SPACE - chip.ramStart;
    if (offset < 0) throw new FormatError(`the program’s data starts below the ${chip.title}’s RAM`);
    initialRam.set(bytes, offset);
  }
  const chunks = flashChunksOf(elf);
  const { tableBytes, ...names } = sortSymbols(symbols, chip);
  return {
    chip: chip.id,
    flash: flashOf(chunks, chip.flashWords),
    flashBytes: flashBytesOf(chunks),
    constantBytes: tableBytes + sum(data.map(({ bytes }) => bytes.length)),
    initialRam,
    ...names,
  };
}

/** Reads an image of our own firmware. It needs none of what `readElf` adds, so the page's first load leaves that out. */
export function readFirmware(file: Uint8Array): Program {
  const elf = openElf(file);
  return new Program({ ...partsOf(elf, readSymbols(elf), DEFAULT_CHIP), lines: readLineTable(elf.section) });
}
