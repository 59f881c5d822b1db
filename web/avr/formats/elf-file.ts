/** The container of an ELF file: its header, its segments and its sections. */
import { FormatError } from '../../lib/errors';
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
const FAMILY_MASK = 0x7f;
const EXECUTABLE = 2;
const LOADABLE = 1;
const MAX_SEGMENTS = 256;
const COMPRESSED = 0x800;

export interface Segment {
  /** Where the program finds the bytes, and where they are stored. The two differ for initialised data. */
  runAt: number;
  loadAt: number;
  bytes: Uint8Array;
  /** The size in memory, where zeros follow the bytes. */
  size: number;
}

export interface ElfFile {
  /** avr-gcc's number for the instruction set. */
  family: number;
  segments: Segment[];
  /** A section's contents. They are empty if there is no such section. */
  section: (name: string) => Uint8Array;
  isCompressed(name: string): boolean;
  addressOfSection(name: string): number | undefined;
}

export const isElf = (file: Uint8Array): boolean => MAGIC.every((byte, i) => file[i] === byte);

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

/** Throws unless the file is a linked program for an AVR. */
export function openElf(file: Uint8Array): ElfFile {
  checkMachine(file);
  const header = new Reader(file, 16);
  const [type, , , , segmentsAt, sectionsAt, flags] = header.fields(2, 2, 4, 4, 4, 4, 4);
  const [, segmentSize, segmentCount, sectionSize, sectionCount, namesAt] = header.fields(2, 2, 2, 2, 2, 2);
  if (type !== EXECUTABLE)
    throw new FormatError(
      'this ELF file is not linked; link it with "avr-gcc -mmcu=atmega128 -nostartfiles"',
    );
  if (segmentCount > MAX_SEGMENTS || (sectionCount > 0 && namesAt >= sectionCount))
    throw new FormatError('the file is damaged: its header does not fit its tables');

  const table = (at: number, size: number, count: number): number[][] =>
    Array.from({ length: count }, (_, i) => new Reader(file, at + i * size).fields(4, 4, 4, 4, 4, 4));
  const headers = table(sectionsAt, sectionSize, sectionCount);
  const contents = ([, , , , offset, size]: number[]): Uint8Array => new Reader(file, offset).take(size);
  const byName = new Map(
    headers.map((header) => [new Reader(contents(headers[namesAt]), header[0]).text(), header]),
  );

  return {
    family: flags & FAMILY_MASK,
    segments: table(segmentsAt, segmentSize, segmentCount)
      .filter(([type, , , , fileSize, memorySize]) => type === LOADABLE && fileSize + memorySize > 0)
      .map(([, offset, runAt, loadAt, fileSize, memorySize]) => ({
        runAt,
        loadAt,
        bytes: new Reader(file, offset).take(fileSize),
        size: Math.max(fileSize, memorySize),
      })),
    section: (name) => contents(byName.get(name) ?? [0, 0, 0, 0, 0, 0]),
    isCompressed: (name) => ((byName.get(name)?.[2] ?? 0) & COMPRESSED) !== 0,
    addressOfSection: (name) => byName.get(name)?.[3],
  };
}
