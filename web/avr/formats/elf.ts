/** Reads a linked AVR program in ELF format. */
import { FormatError } from '../../lib/errors';
import { DATA_SPACE, ERASED_WORD, FLASH_WORDS, RAM_END, RAM_START } from '../isa/chip';
import { readLineTable } from './dwarf';
import { Program, type ProgramParts } from './program';
import { Reader } from './reader';

const MAGIC = [0x7f, 0x45, 0x4c, 0x46];
const MACHINE_AVR = 83;
const OTHER_MACHINES: Record<number, string | undefined> = {
  3: 'x86',
  8: 'MIPS',
  20: 'PowerPC',
  40: 'ARM',
  62: 'x86-64',
  94: 'Xtensa',
  105: 'MSP430',
  183: 'AArch64',
  243: 'RISC-V',
};
/** The AVR family in the header's flags. Families from 100 up are the XMEGA and tiny cores, whose timing differs. */
const FAMILY = { mask: 0x7f, atmega128: 51, firstOtherCore: 100 };
const EXECUTABLE = 2;
const LOADABLE = 1;
const MAX_SEGMENTS = 256;
const SYMBOL_TYPES = { label: 0, object: 1, function: 2 };
const FIRST_SPECIAL_SECTION = 0xff00;
const FOR_THIS_CHIP = 'build it with -mmcu=atmega128';

export const isElf = (file: Uint8Array): boolean => MAGIC.every((byte, i) => file[i] === byte);

const isData = (address: number): boolean => address >= DATA_SPACE && address < DATA_SPACE + 0x10000;

function checkMachine(file: Uint8Array): void {
  if (!isElf(file)) throw new FormatError('this is not an ELF file');
  const [first, second] = new Reader(file, 18).fields(1, 1);
  const machine = file[5] === 2 ? 256 * first + second : first + 256 * second;
  if (machine === MACHINE_AVR) return;
  const name = OTHER_MACHINES[machine];
  throw new FormatError(
    `this ELF file is for ${name ? `${name}, ` : ''}machine type ${machine}, not the AVR`,
  );
}

/** @param note is called with each warning: something unusual that does not keep the file from running */
export function readElf(file: Uint8Array, note?: (text: string) => void): Program {
  checkMachine(file);
  const header = new Reader(file, 16);
  const [type, , , , segmentsAt, sectionsAt, flags] = header.fields(2, 2, 4, 4, 4, 4, 4);
  const [, segmentSize, segmentCount, sectionSize, sectionCount, namesAt] = header.fields(2, 2, 2, 2, 2, 2);
  if (type !== EXECUTABLE)
    throw new FormatError(
      'this ELF file is not linked; link it with "avr-gcc -mmcu=atmega128 -nostartfiles"',
    );
  const family = flags & FAMILY.mask;
  if (family >= FAMILY.firstOtherCore)
    throw new FormatError(`this ELF file is for the XMEGA or the tiny core; ${FOR_THIS_CHIP}`);
  if (family !== FAMILY.atmega128)
    note?.(`It was built for avr${family}, and runs here on an ATmega128, which is avr51.`);
  if (segmentCount > MAX_SEGMENTS || (sectionCount > 0 && namesAt >= sectionCount))
    throw new FormatError('the file is damaged: its header does not fit its tables');

  const table = (at: number, size: number, count: number): number[][] =>
    Array.from({ length: count }, (_, i) => new Reader(file, at + i * size).fields(4, 4, 4, 4, 4, 4));
  const headers = table(sectionsAt, sectionSize, sectionCount);
  const contents = ([, , , , offset, size]: number[]): Uint8Array => new Reader(file, offset).take(size);
  const byName = new Map(
    headers.map((header) => [new Reader(contents(headers[namesAt]), header[0]).text(), header]),
  );
  const section = (name: string): Uint8Array => contents(byName.get(name) ?? [0, 0, 0, 0, 0, 0]);

  const { dataBytes, ...memories } = loadSegments(file, table(segmentsAt, segmentSize, segmentCount));
  const { tableBytes, ...symbols } = readSymbols(section('.symtab'), section('.strtab'));
  let lines: ProgramParts['lines'] = new Map();
  try {
    lines = readLineTable(section);
  } catch (error) {
    if (!note || !(error instanceof FormatError)) throw error;
    note(`Its source lines are left out: ${error.message}.`);
  }
  return new Program({ ...memories, ...symbols, lines, constantBytes: dataBytes + tableBytes });
}

type Memories = Pick<ProgramParts, 'flash' | 'flashBytes' | 'initialRam'> & { dataBytes: number };

function loadSegments(file: Uint8Array, segments: number[][]): Memories {
  const flash = new Uint16Array(FLASH_WORDS).fill(ERASED_WORD);
  const ram = new Uint8Array(RAM_END);
  let [flashBytes, dataBytes, dataEnd] = [0, 0, RAM_START];
  for (const [type, offset, runAt, loadAt, fileSize, memorySize] of segments) {
    if (type !== LOADABLE || fileSize + memorySize === 0) continue;
    const bytes = new Reader(file, offset).take(fileSize);
    if (loadAt < DATA_SPACE) {
      flashBytes = Math.max(flashBytes, loadAt + fileSize);
      if (flashBytes > 2 * FLASH_WORDS)
        throw new FormatError('the program is larger than the 128 KB of flash');
      new Uint8Array(flash.buffer).set(bytes, loadAt);
    }
    if (isData(runAt)) {
      const start = runAt - DATA_SPACE;
      dataEnd = Math.max(dataEnd, start + Math.max(memorySize, fileSize));
      dataBytes += fileSize;
      if (start < RAM_START)
        throw new FormatError(`the program’s data starts below this chip’s RAM; ${FOR_THIS_CHIP}`);
      if (dataEnd > RAM_END) throw new FormatError('the program’s data is larger than the 4 KB of RAM');
      ram.set(bytes, start);
    }
  }
  return { flash, flashBytes, dataBytes, initialRam: ram.slice(RAM_START, dataEnd) };
}

type Symbols = Pick<ProgramParts, 'functions' | 'labels' | 'objects'> & { tableBytes: number };

/** Symbols that point outside the chip are left out. */
function readSymbols(symbols: Uint8Array, names: Uint8Array): Symbols {
  const found: Symbols = { functions: [], labels: [], objects: [], tableBytes: 0 };
  for (const reader = new Reader(symbols); !reader.done;) {
    const [nameAt, value, size, info, , section] = reader.fields(4, 4, 4, 1, 1, 2);
    if (section === 0 || section >= FIRST_SPECIAL_SECTION) continue;
    const name = new Reader(names, nameAt).text();
    const type = info & 0xf;
    const isInRam = isData(value) && value + size <= DATA_SPACE + RAM_END;
    if (type === SYMBOL_TYPES.object && isInRam)
      found.objects.push({ name, address: value - DATA_SPACE, size });
    if (value + size > 2 * FLASH_WORDS) continue;
    const code = { name, start: value / 2, end: (value + size) >> 1 };
    if (type === SYMBOL_TYPES.object) found.tableBytes += size;
    if (value % 2 === 1 || name === '') continue;
    if (type === SYMBOL_TYPES.function) found.functions.push(code);
    else if (type === SYMBOL_TYPES.label || type === SYMBOL_TYPES.object) found.labels.push(code);
  }
  return found;
}
