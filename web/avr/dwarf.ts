/** Reads the DWARF 2 line table (.debug_line), which is the version that avr-gcc writes. */
import { Reader } from './reader';

export interface SourceLine {
  file: string;
  /** Counted from 1. */
  line: number;
}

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

/** The source line of each word of code, by pc. */
export function readLineTable(section: Uint8Array): Map<number, SourceLine> {
  const lines = new Map<number, SourceLine>();
  for (const reader = new Reader(section); !reader.done;) {
    readUnit(new Reader(reader.take(reader.unsigned(4))), lines);
  }
  return lines;
}

function readUnit(reader: Reader, lines: Map<number, SourceLine>): void {
  const [version, , addressStep, , unsignedBase, lineRange, opcodeBase] = reader.fields(2, 4, 1, 1, 1, 1, 1);
  if (version > 3) throw new Error(`DWARF ${version} line tables cannot be read; build with -gdwarf-2`);
  const lineBase = (unsignedBase << 24) >> 24;
  const argumentCounts = reader.take(opcodeBase - 1);
  const files = readFileNames(reader);

  let [address, file, line] = [0, 1, 1];
  let open: { address: number; source: SourceLine } | undefined;
  /** A row of the table lasts until the next row's address. */
  const startRow = (): void => {
    for (let at = open?.address ?? address; open && at < address; at += 2) lines.set(at / 2, open.source);
    open = { address, source: { file: files[file - 1], line } };
  };
  const advanceBy = (opcode: number): number => addressStep * Math.floor((opcode - opcodeBase) / lineRange);

  while (!reader.done) {
    const opcode = reader.unsigned(1);
    if (opcode >= opcodeBase) {
      address += advanceBy(opcode);
      line += lineBase + ((opcode - opcodeBase) % lineRange);
      startRow();
    } else if (opcode === OP.extended) {
      const operation = new Reader(reader.take(reader.leb()));
      const kind = operation.unsigned(1);
      if (kind === EXTENDED.setAddress) address = operation.unsigned(4);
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

function readFileNames(reader: Reader): string[] {
  const folders = [''];
  for (let folder = reader.text(); folder; folder = reader.text()) folders.push(`${folder}/`);
  const files: string[] = [];
  for (let name = reader.text(); name; name = reader.text()) {
    const [folder] = [reader.leb(), reader.leb(), reader.leb()];
    files.push(folders[folder] + name);
  }
  return files;
}
