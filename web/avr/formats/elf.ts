/** Reads a linked AVR program in ELF format. */
import { sum } from '../../lib/collections';
import { FormatError } from '../../lib/errors';
import { DATA_SPACE } from '../isa/chip';
import { type Chip, type ChipId, CHIPS, DEFAULT_CHIP } from '../isa/chips';
import { readLineTable } from './dwarf';
import { type ElfFile, openElf } from './elf-file';
import { type Chunk, loadFlash } from './flash';
import { CHIPS_SIMULATED, type Clue, CLUES } from './identify';
import { Program, type ProgramParts } from './program';
import { Reader } from './reader';
import { ramAfterStartUp } from './start-up';
import { readableNames } from './symbols';

export { isElf } from './elf-file';

/** The families from this one up are the XMEGA and tiny cores, whose timing differs. */
const FIRST_OTHER_CORE = 100;
const SYMBOL_TYPES = { label: 0, object: 1, function: 2 };
const GLOBAL = 1;
const FIRST_SPECIAL_SECTION = 0xff00;
/** In avr-libc's note, the table of its strings comes after the note's header and the bounds of three memories. */
const NOTE_STRINGS_AT = 40;

const isData = (address: number): boolean => address >= DATA_SPACE && address < DATA_SPACE + 0x10000;

interface ElfSymbol {
  name: string;
  value: number;
  size: number;
  type: number;
  isGlobal: boolean;
  /** False for a symbol that is only a number. */
  isInSection: boolean;
}

function readSymbols({ section }: ElfFile): ElfSymbol[] {
  const symbols: ElfSymbol[] = [];
  for (const reader = new Reader(section('.symtab')); !reader.done;) {
    const [nameAt, value, size, info, , index] = reader.fields(4, 4, 4, 1, 1, 2);
    if (index === 0) continue;
    const name = new Reader(section('.strtab'), nameAt).text();
    const [isGlobal, isInSection] = [info >> 4 === GLOBAL, index < FIRST_SPECIAL_SECTION];
    symbols.push({ name, value, size, type: info & 0xf, isGlobal, isInSection });
  }
  return symbols;
}

/** The name that `-mmcu` was given. avr-libc's start-up file notes it, so a build with -nostartfiles has none. */
function deviceNameOf({ section }: ElfFile): string | undefined {
  const note = section('.note.gnu.avr.deviceinfo');
  if (note.length === 0) return undefined;
  const [tableSize, nameAt] = new Reader(note, NOTE_STRINGS_AT).fields(4, 4);
  const name = new Reader(note, NOTE_STRINGS_AT + tableSize + nameAt).text();
  return /^\w{1,40}$/.test(name) ? name : undefined;
}

/** What a file that does not name its chip shows of it. */
function linkerClues(elf: ElfFile, symbols: readonly ElfSymbol[]): Clue[] {
  const dataStart = elf.addressOfSection('.data');
  const stack = symbols.find(({ name }) => name === '__stack');
  // A script that is given no chip leaves an empty section at a default address, which says nothing.
  const hasData = elf.segments.some(({ runAt }) => isData(runAt));
  const isTelling = dataStart !== undefined && (hasData || dataStart - DATA_SPACE > DEFAULT_CHIP.ramStart);
  return [
    CLUES.family(elf.family),
    ...(isTelling && isData(dataStart) ? [CLUES.dataStart(dataStart - DATA_SPACE)] : []),
    ...(stack ? [CLUES.stackTop(stack.value & 0xffff)] : []),
  ];
}

type Memories = Pick<ProgramParts, 'otherChips' | 'flash' | 'flashBytes' | 'initialRam'> & {
  chip: ChipId;
  dataBytes: number;
};

function loadMemories(elf: ElfFile, symbols: readonly ElfSymbol[], stated?: ChipId): Memories {
  const name = deviceNameOf(elf);
  const data = elf.segments.filter(({ runAt }) => isData(runAt));
  const dataEnd = Math.max(0, ...data.map(({ runAt, size }) => runAt - DATA_SPACE + size));
  const flash = loadFlash(
    elf.segments
      .filter(({ loadAt }) => loadAt < DATA_SPACE)
      .map(({ loadAt, bytes }): Chunk => [loadAt, bytes]),
    { stated, clues: name ? [CLUES.name(name)] : linkerClues(elf, symbols), isNamed: !!name, dataEnd },
  );
  const { ramStart, title } = CHIPS[flash.chip];
  const initialRam = new Uint8Array(Math.max(0, dataEnd - ramStart));
  for (const { runAt, bytes } of data) {
    const offset = runAt - DATA_SPACE - ramStart;
    if (offset < 0) throw new FormatError(`the program’s data starts below the ${title}’s RAM`);
    initialRam.set(bytes, offset);
  }
  return { ...flash, initialRam, dataBytes: sum(data.map(({ bytes }) => bytes.length)) };
}

type Names = Required<Pick<ProgramParts, 'functions' | 'labels' | 'objects' | 'globals'>> & {
  tableBytes: number;
};

/** Symbols that point outside the chip are left out. */
function sortSymbols(symbols: readonly ElfSymbol[], { ramEnd, flashWords }: Chip): Names {
  const found: Names = { functions: [], labels: [], objects: [], globals: [], tableBytes: 0 };
  const shown = readableNames(symbols.map(({ name }) => name));
  for (const { name: linkName, value, size, type, isGlobal, isInSection } of symbols) {
    if (!isInSection) continue;
    const name = shown.get(linkName) ?? linkName;
    const names = name === linkName ? { name } : { name, linkName };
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

/** The initial RAM once the constructors of static C++ objects have run, which only start-up code can make them do. */
function constructedRam(parts: ProgramParts, note?: (text: string) => void): Uint8Array {
  const [start, end] = ['__ctors_start', '__ctors_end'].map(
    (wanted) => parts.labels.find(({ name }) => name === wanted)?.start,
  );
  if (start === end) return parts.initialRam;
  const ram = ramAfterStartUp(new Program(parts));
  if (!ram) note?.('Its static constructors have not run, since it was linked without start-up code.');
  return parts.initialRam.map((byte, i) => ram?.[i] ?? byte);
}

/**
 * @param note is called with each warning: something unusual that does not keep the file from running
 * @param stated the chip that the user names, which the file must not contradict
 */
export function readElf(file: Uint8Array, note?: (text: string) => void, stated?: ChipId): Program {
  const elf = openElf(file);
  if (elf.family >= FIRST_OTHER_CORE)
    throw new FormatError(`this ELF file is for the XMEGA or the tiny core, but ${CHIPS_SIMULATED}`);
  const symbols = readSymbols(elf);
  const { dataBytes, ...memories } = loadMemories(elf, symbols, stated);
  const chip = CHIPS[memories.chip];
  if (!stated && chip !== DEFAULT_CHIP && !deviceNameOf(elf))
    note?.(`It names only its family, avr${chip.family}, and runs here on the ${chip.title}.`);
  const { tableBytes, ...names } = sortSymbols(symbols, chip);
  let lines: ProgramParts['lines'] = new Map();
  try {
    lines = readLineTable(elf.section);
  } catch (error) {
    if (!note || !(error instanceof FormatError)) throw error;
    note(`Its source lines are left out: ${error.message}.`);
  }
  const parts = { ...memories, ...names, lines, constantBytes: dataBytes + tableBytes };
  return new Program({ ...parts, initialRam: constructedRam(parts, note) });
}
