/** Reads a linked AVR program in ELF format. */
import { ERASED_WORD, FLASH_WORDS, RAM_END, RAM_START } from './chip';
import { readLineTable } from './dwarf';
import { type CodeSymbol, type DataSymbol, Program } from './program';
import { Reader } from './reader';

const MAGIC = 0x464c457f;
const MACHINE_AVR = 83;
const EXECUTABLE = 2;
const LOADABLE = 1;
const SYMBOL_TYPES = { label: 0, object: 1, function: 2 };
const FIRST_SPECIAL_SECTION = 0xff00;
/** The linker puts the data space at this address, and EEPROM 64 KB above it. */
const DATA_SPACE = 0x800000;

const isData = (address: number): boolean => address >= DATA_SPACE && address < DATA_SPACE + 0x10000;

export function readElf(file: Uint8Array): Program {
  if (file.length < 4 || new Reader(file).unsigned(4) !== MAGIC) throw new Error('this is not an ELF file');
  const [
    type,
    machine,
    ,
    ,
    segmentsAt,
    sectionsAt,
    ,
    ,
    segmentSize,
    segmentCount,
    sectionSize,
    sectionCount,
    namesAt,
  ] = new Reader(file, 16).fields(2, 2, 4, 4, 4, 4, 4, 2, 2, 2, 2, 2, 2);
  if (machine !== MACHINE_AVR) throw new Error(`this ELF file is for machine type ${machine}, not the AVR`);
  if (type !== EXECUTABLE) throw new Error('this ELF file is not linked');

  const table = (at: number, size: number, count: number): number[][] =>
    Array.from({ length: count }, (_, i) => new Reader(file, at + i * size).fields(4, 4, 4, 4, 4, 4));
  const sections = table(sectionsAt, sectionSize, sectionCount);
  const contents = ([, , , , offset, size]: number[]): Uint8Array => new Reader(file, offset).take(size);
  const section = (name: string): Uint8Array => {
    const header = sections.find(
      ([nameAt]) => new Reader(contents(sections[namesAt]), nameAt).text() === name,
    );
    return header ? contents(header) : new Uint8Array();
  };

  return new Program({
    ...loadSegments(file, table(segmentsAt, segmentSize, segmentCount)),
    ...readSymbols(section('.symtab'), section('.strtab')),
    lines: readLineTable(section('.debug_line')),
  });
}

function loadSegments(
  file: Uint8Array,
  segments: number[][],
): { flash: Uint16Array; flashBytes: number; initialRam: Uint8Array } {
  const flash = new Uint16Array(FLASH_WORDS).fill(ERASED_WORD);
  const ram = new Uint8Array(RAM_END);
  let [flashBytes, dataEnd] = [0, RAM_START];
  for (const [type, offset, runAt, loadAt, fileSize, memorySize] of segments) {
    if (type !== LOADABLE) continue;
    const bytes = new Reader(file, offset).take(fileSize);
    if (loadAt < DATA_SPACE) {
      flashBytes = Math.max(flashBytes, loadAt + fileSize);
      if (flashBytes > 2 * FLASH_WORDS) throw new Error('the program is larger than the 128 KB of flash');
      new Uint8Array(flash.buffer).set(bytes, loadAt);
    }
    if (isData(runAt)) {
      dataEnd = Math.max(dataEnd, runAt - DATA_SPACE + memorySize);
      if (dataEnd > RAM_END) throw new Error('the program’s data is larger than the 4 KB of RAM');
      ram.set(bytes, runAt - DATA_SPACE);
    }
  }
  return { flash, flashBytes, initialRam: ram.slice(RAM_START, dataEnd) };
}

function readSymbols(
  symbols: Uint8Array,
  names: Uint8Array,
): { functions: CodeSymbol[]; labels: CodeSymbol[]; objects: DataSymbol[] } {
  const functions: CodeSymbol[] = [];
  const labels: CodeSymbol[] = [];
  const objects: DataSymbol[] = [];
  for (const reader = new Reader(symbols); !reader.done;) {
    const [nameAt, value, size, info, , section] = reader.fields(4, 4, 4, 1, 1, 2);
    if (section === 0 || section >= FIRST_SPECIAL_SECTION) continue;
    const name = new Reader(names, nameAt).text();
    const type = info & 0xf;
    const code = { name, start: value / 2, end: (value + size) / 2 };
    if (type === SYMBOL_TYPES.object && isData(value))
      objects.push({ name, address: value - DATA_SPACE, size });
    else if (type === SYMBOL_TYPES.function) functions.push(code);
    else if (type === SYMBOL_TYPES.label && value < DATA_SPACE) labels.push(code);
  }
  return { functions, labels, objects };
}
