/** Reads the line table of DWARF 2 to 5 (.debug_line). */
import { FormatError } from '../../lib/errors';
import { LARGEST } from '../isa/chips';
import { Reader } from './reader';

export interface SourceLine {
  file: string;
  /** Counted from 1. */
  line: number;
}

/** Gives the contents of a section of the file. */
type Sections = (name: string) => Uint8Array;

const OP = {
  extended: 0,
  copy: 1,
  advancePc: 2,
  advanceLine: 3,
  setFile: 4,
  constAddPc: 8,
  fixedAdvancePc: 9,
};
const EXTENDED = { endSequence: 1, setAddress: 2 };

/** A valid table covers the flash once, and discarded functions add a little. A table that covers more is damaged. */
const MAX_WORDS = 8 * LARGEST.flashWords;

class LineTable {
  readonly lines = new Map<number, SourceLine>();
  private words = 0;

  /** The linker moves the rows of discarded functions to address 0, so those never replace others. */
  cover(start: number, end: number, source: SourceLine, mayBeDiscarded: boolean): void {
    for (let pc = Math.ceil(start / 2); pc < Math.min(end / 2, LARGEST.flashWords); pc++) {
      if (++this.words > MAX_WORDS) throw new FormatError('its line table is damaged');
      if (!mayBeDiscarded || !this.lines.has(pc)) this.lines.set(pc, source);
    }
  }
}

/** The source line of each word of code, by pc. */
export function readLineTable(sections: Sections): Map<number, SourceLine> {
  const table = new LineTable();
  for (const reader = new Reader(sections('.debug_line')); !reader.done;) {
    readUnit(new Reader(reader.take(reader.unsigned(4))), sections, table);
  }
  return table.lines;
}

function readUnit(reader: Reader, sections: Sections, table: LineTable): void {
  const version = reader.unsigned(2);
  if (version < 2 || version > 5) throw new FormatError(`its line table is of DWARF ${version}`);
  if (version === 5) reader.take(2);
  const header = new Reader(reader.take(reader.unsigned(4)));
  const addressStep = header.unsigned(1);
  header.take(version >= 4 ? 2 : 1);
  const [unsignedBase, lineRange, opcodeBase] = header.fields(1, 1, 1);
  if (lineRange === 0) throw new FormatError('its line table is damaged');
  const lineBase = (unsignedBase << 24) >> 24;
  const argumentCounts = header.take(opcodeBase - 1);
  const files = version === 5 ? readDescribedNames(header, sections) : readFileNames(header);

  let [address, file, line, sequenceStart] = [0, 1, 1, 0];
  let open: { address: number; source: SourceLine } | undefined;
  /** Starts a row, which lasts until the next row's address. Line 0 marks code that comes from no line. */
  const startRow = (): void => {
    if (!open) sequenceStart = address;
    else if (open.source.line > 0) table.cover(open.address, address, open.source, sequenceStart === 0);
    open = { address, source: { file: files[file] ?? 'unknown', line } };
  };
  const advanceBy = (opcode: number): number => addressStep * Math.floor((opcode - opcodeBase) / lineRange);

  while (!reader.done) {
    const opcode = reader.unsigned(1);
    if (opcode >= opcodeBase) {
      address += advanceBy(opcode);
      line += lineBase + ((opcode - opcodeBase) % lineRange);
      startRow();
    } else if (opcode === OP.extended) {
      const [kind, ...operand] = reader.take(reader.leb());
      if (kind === EXTENDED.setAddress) address = operand.reduceRight((value, byte) => 256 * value + byte, 0);
      if (kind === EXTENDED.endSequence) {
        startRow();
        [address, file, line, open] = [0, 1, 1, undefined];
      }
    } else if (opcode === OP.copy) startRow();
    else if (opcode === OP.advancePc) address += addressStep * reader.leb();
    else if (opcode === OP.advanceLine) line += reader.leb(true);
    else if (opcode === OP.setFile) file = reader.leb();
    else if (opcode === OP.constAddPc) address += advanceBy(255);
    else if (opcode === OP.fixedAdvancePc) address += reader.unsigned(2);
    else for (let i = 0; i < argumentCounts[opcode - 1]; i++) reader.leb();
  }
}

/** Up to DWARF 4, files are counted from 1. */
function readFileNames(reader: Reader): string[] {
  const folders = [''];
  for (let folder = reader.text(); folder; folder = reader.text()) folders.push(`${folder}/`);
  const files = ['unknown'];
  for (let name = reader.text(); name; name = reader.text()) {
    const [folder] = [reader.leb(), reader.leb(), reader.leb()];
    files.push((folders[folder] ?? '') + name);
  }
  return files;
}

const CONTENT = { path: 1, folder: 2 };

function readField(reader: Reader, form: number, sections: Sections): string | number {
  const strings = { 0x0e: '.debug_str', 0x1f: '.debug_line_str' }[form];
  const size = { 0x0b: 1, 0x05: 2, 0x06: 4, 0x07: 8, 0x1e: 16 }[form];
  if (strings) return new Reader(sections(strings), reader.unsigned(4)).text();
  if (size) return reader.unsigned(size);
  if (form === 0x08) return reader.text();
  if (form === 0x0f) return reader.leb();
  throw new FormatError(`its line table uses form ${form}`);
}

/** DWARF 5 first describes the fields of its folder and file entries. Folder 0 is the compiler's working directory. */
function readDescribedNames(reader: Reader, sections: Sections): string[] {
  const [folders, files] = [0, 1].map(() => {
    const formats = Array.from({ length: reader.unsigned(1) }, () => [reader.leb(), reader.leb()]);
    const entries: Map<number, string | number>[] = [];
    for (let left = reader.leb(); left > 0 && formats.length > 0; left--)
      entries.push(new Map(formats.map(([content, form]) => [content, readField(reader, form, sections)])));
    return entries;
  });
  return files.map((file) => {
    const index = Number(file.get(CONTENT.folder) ?? 0);
    const folder = index > 0 ? folders.at(index)?.get(CONTENT.path) : undefined;
    return `${folder === undefined ? '' : `${folder}/`}${file.get(CONTENT.path)}`;
  });
}
