/** A user's kernel as assembly for avr-gcc: their own files, or else a disassembly of their binary. */
import { pathFrom } from '../avr/assembler/files';
import { addressText } from '../avr/formats/outline';
import { isIndirect, reachedFrom } from '../avr/formats/reach';
import { isDirectAccess } from '../avr/isa/access';
import { disassemble } from '../avr/isa/disassemble';
import type { AssemblySource } from '../catalog/user/build';
import type { Run } from '../run/run';
import { identifierOf, linkNameOf } from './c-call';

export interface ExportedAssembly {
  /** The content of each file, by its name. */
  files: Record<string, string>;
  /** What avr-gcc must be given to build them. */
  words: string[];
}

function ownFiles({ kernel }: Run, source: AssemblySource): ExportedAssembly {
  const { files, units = [files[0].name], defines = [], includeFolders = [] } = source;
  const stem = identifierOf(kernel);
  // Several files go into a folder, and so deep into it that no path with .. leads out again.
  const climbOf = (path: string): number => path.split(/[/\\]/).filter((part) => part === '..').length;
  const depth = Math.max(...[...files.map(({ name }) => name), ...includeFolders].map(climbOf));
  const pathOf = (name: string): string =>
    pathFrom(`${stem}/${'src/'.repeat(depth)}`, name)
      .replace(/\/+/g, '/')
      .replaceAll(':', '_');
  const nameOf = (name: string): string => (files.length === 1 ? `${stem}.S` : pathOf(name));
  const isGlobal = kernel.build?.parts.globals?.includes(kernel.symbol);
  const ending = (name: string): string =>
    isGlobal || !units.includes(name) ? '' : `\n.global ${kernel.symbol}\n`;
  return {
    files: Object.fromEntries(files.map(({ name, text }) => [nameOf(name), text + ending(name)])),
    words: [
      ...defines.map((define) => `-D${define}`),
      ...(files.length > 1 ? includeFolders.map((folder) => `-I${pathOf(folder)}`) : []),
      ...units.map(nameOf),
    ],
  };
}

/** Undefined if the code uses the address of data or of code as a number, since it then cannot be linked elsewhere. */
function disassembly({ kernel, program, recording }: Run): ExportedAssembly | undefined {
  const entry = recording.calls[0].target;
  const code = reachedFrom(program, entry);
  const { ramStart } = program.chip;
  const usesAddresses =
    code.some(
      (one) =>
        isIndirect(one) || one.form.effect === 'loadFlash' || (isDirectAccess(one) && one.k >= ramStart),
    ) || program.dataEnd > ramStart;
  if (usesAddresses) return undefined;
  const labelOf = (pc: number): string => `.L${addressText(pc)}`;
  const targets = new Set(code.filter(({ form }) => /^[.@]k$/.test(form.operands[0])).map(({ k }) => k));
  const name = linkNameOf(kernel);
  const lines = [
    `; ${kernel.symbol} and all that it calls, disassembled. For the ${program.chip.title}.`,
    '    .text',
    `    .global ${name}`,
    ...code.flatMap((instruction) => [
      ...(instruction.pc === entry ? [`${name}:`] : []),
      ...(targets.has(instruction.pc) ? [`${labelOf(instruction.pc)}:`] : []),
      `    ${disassemble(instruction, { nameOfCode: labelOf, nameOfData: () => undefined })}`,
    ]),
    '',
  ];
  const file = `${identifierOf(kernel)}.S`;
  return { files: { [file]: lines.join('\n') }, words: [file] };
}

export function userAssemblyOf(run: Run): ExportedAssembly | undefined {
  const source = run.kernel.build?.assembly;
  return source ? ownFiles(run, source) : disassembly(run);
}
