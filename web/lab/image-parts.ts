/** An image is the contents of the chip's flash and RAM, with the sources that they were made from. */
import type { Problem } from '../avr/assembler/problems';
import type { Program } from '../avr/formats/program';
import type { ProgramInfo } from '../catalog/programs/info';
import type { AssemblySource, Description } from '../catalog/user/build';
import { FormatError } from '../lib/errors';

export interface Image {
  program: Program;
  isHex: boolean;
  /** The lines of each file that the program's line table names. A file that the user has not opened has no lines. */
  sources: Map<string, string[]>;
  /** Warnings: what is unusual about the file, but does not keep it from running. */
  notes: string[];
  /** What it was assembled from, unless it is a binary. */
  assembly?: AssemblySource;
  curveProgram?: ProgramInfo;
}

/** The mistakes that the assembler or the compiler found, each at its line. */
export class AssemblyError extends FormatError {
  constructor(readonly problems: Problem[]) {
    super(problems.map(({ file, line, message }) => `${file}:${line}: ${message}`).join('\n'));
  }
}

export interface ReadSource {
  /** The symbols or functions that could be the kernel, the likeliest first, and the one that needs no naming. */
  entries: string[];
  defaultEntry?: string;
  /** For a curve program, the descriptions that it may have, the likeliest first. */
  candidatesFor?(present: Description): Description[];
  /** A curve program is compiled for what its description says. Any other source has one image. */
  imageFor(description: Description): Promise<Image>;
}
