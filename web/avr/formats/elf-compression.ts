/** The two ways in which an ELF file's debug sections may be compressed. */
import { unzlibSync } from 'fflate';
import { FormatError } from '../../lib/errors';
import type { ElfFile } from './elf-file';
import { Reader } from './reader';

const ZLIB = 1;
/** Both ways of compressing a section put a header of this size before the stream. */
const COMPRESSION_HEADER_BYTES = 12;
const MAX_UNPACKED_BYTES = 32 << 20;

/** @param isGnuStyle the section's name starts with `.zdebug`, and its header is "ZLIB" and a big-endian size */
function unpack(name: string, packed: Uint8Array, isGnuStyle: boolean): Uint8Array {
  const header = new Reader(packed).take(COMPRESSION_HEADER_BYTES);
  const [method, size] = isGnuStyle
    ? [ZLIB, new Reader(header.subarray(4).toReversed()).unsigned(8)]
    : new Reader(header).fields(4, 4);
  if (method !== ZLIB) throw new FormatError(`its section ${name} is compressed, and not with zlib`);
  if (size > MAX_UNPACKED_BYTES) throw new FormatError(`its section ${name} is too large to unpack`);
  try {
    return unzlibSync(packed.subarray(COMPRESSION_HEADER_BYTES), { out: new Uint8Array(size) });
  } catch (error) {
    throw new FormatError(`its compressed section ${name} is damaged`, { cause: error });
  }
}

/** Gives the contents of any section. One that is compressed is unpacked when it is first asked for. */
export function unpackedSections(elf: ElfFile): ElfFile['section'] {
  const read = (name: string): Uint8Array => {
    if (elf.isCompressed(name)) return unpack(name, elf.section(name), false);
    const gnuStyle = elf.section(name.replace(/^\./, '.z'));
    return gnuStyle.length > 0 ? unpack(name, gnuStyle, true) : elf.section(name);
  };
  const known = new Map<string, Uint8Array>();
  return (name) => {
    if (!known.has(name)) known.set(name, read(name));
    return known.get(name) as Uint8Array;
  };
}
