/** Reads a linked AVR program in ELF format, for whichever chip it was built. */
import { FormatError } from '../../lib/errors';
import { DATA_SPACE } from '../isa/chip';
import { type ChipId, DEFAULT_CHIP } from '../isa/chips';
import { readLineTable } from './dwarf';
import { unpackedSections } from './elf-compression';
import { type ElfFile, openElf } from './elf-file';
import { dataEndOf, type ElfSymbol, flashChunksOf, isData, partsOf, readSymbols } from './elf-parts';
import { flashBytesOf } from './flash';
import { checkSizes, CHIPS_SIMULATED, type Clue, CLUES, identify, type Identity } from './identify';
import { Program, type ProgramParts } from './program';
import { Reader } from './reader';
import { ramAfterStartUp, startUpClues } from './start-up';
import { readableNames } from './symbols';

export { isElf } from './elf-file';

/** The families from this one up are the XMEGA and tiny cores, whose timing differs. */
const FIRST_OTHER_CORE = 100;
/** In avr-libc's note, the table of its strings comes after the note's header and the bounds of three memories. */
const NOTE_STRINGS_AT = 40;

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

function identifyElf(elf: ElfFile, symbols: readonly ElfSymbol[], stated?: ChipId): Identity {
  const name = deviceNameOf(elf);
  const clues = name
    ? [CLUES.name(name)]
    : [...linkerClues(elf, symbols), ...startUpClues(flashChunksOf(elf))];
  return identify(clues, stated);
}

function withReadableNames(symbols: readonly ElfSymbol[]): ElfSymbol[] {
  const names = readableNames(symbols.map(({ name }) => name));
  return symbols.map((symbol) => {
    const name = names.get(symbol.name) ?? symbol.name;
    return name === symbol.name ? symbol : { ...symbol, name, linkName: symbol.name };
  });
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
  const identity = identifyElf(elf, symbols, stated);
  const { chip, others } = identity;
  checkSizes(identity, flashBytesOf(flashChunksOf(elf)), dataEndOf(elf));
  if (!stated && chip !== DEFAULT_CHIP && !deviceNameOf(elf))
    note?.(`The file names only its family of chips, avr${chip.family}, and runs here on the ${chip.title}.`);
  let lines: ProgramParts['lines'] = new Map();
  try {
    lines = readLineTable(unpackedSections(elf));
  } catch (error) {
    if (!note || !(error instanceof FormatError)) throw error;
    note(`Its source lines are left out: ${error.message}.`);
  }
  const parts = {
    ...partsOf(elf, withReadableNames(symbols), chip),
    otherChips: others.map(({ id }) => id),
    lines,
  };
  return new Program({ ...parts, initialRam: constructedRam(parts, note) });
}
