/** Exports one kernel, with all the code and data that it uses, as a single assembly file for avr-gcc. */
import type { Kernel } from '../catalog/model/kernel';
import type { AssetLoader, Sources } from '../run/asset-loader';
import type { Run } from '../run/run';
import { mergeAssembly } from './merge';
import { versionText, type Provenance } from './provenance';

/** A section, a static variable or a constant, which is kept or left out as a whole. */
interface Definition {
  names: string[];
  lines: string[];
}

const codeOf = (line: string): string => line.split(';')[0];

function splitDefinitions(text: string): Definition[] {
  const constants = new Map<string, string>();
  const variables = new Map<string, number>();
  const sections: Definition[] = [];
  let comments: string[] = [];
  for (const line of text.split('\n')) {
    const [, constant] = /^(\w+) = /.exec(line) ?? [];
    const [, variable, size] = /^\s*\.comm\s+([\w.]+),\s*(\d+)/.exec(line) ?? [];
    if (constant) constants.set(constant, line);
    // Routines share their scratch memory, so a variable gets the largest size that any of them declares.
    else if (variable) variables.set(variable, Math.max(Number(size), variables.get(variable) ?? 0));
    else if (/^(;|\s*$)/.test(line)) comments.push(line);
    else if (!/^\s*\.(globa?l|local)\s/.test(line)) {
      if (/^\s*\.section\s/.test(line)) sections.push({ names: [], lines: [] });
      const { names, lines } = sections[sections.length - 1];
      names.push(...(/^([A-Za-z_.][\w.]*):/.exec(line)?.slice(1) ?? []));
      lines.push(...comments, line);
      comments = [];
    }
  }
  return [
    ...[...constants].map(([name, line]) => ({ names: [name], lines: [line] })),
    ...[...variables].map(([name, size]) => ({
      names: [name],
      lines: [`    .local ${name}`, `    .comm ${name}, ${size}`],
    })),
    ...sections,
  ];
}

function reachableFrom(symbol: string, pieces: Definition[]): Definition[] {
  const byName = new Map(pieces.flatMap((piece) => piece.names.map((name) => [name, piece])));
  const reached = new Set([byName.get(symbol)]);
  for (const piece of reached) {
    for (const line of piece?.lines ?? [])
      for (const word of codeOf(line).match(/[\w.]+/g) ?? []) reached.add(byName.get(word));
  }
  return pieces.filter((piece) => reached.has(piece));
}

/** The assembly lines of the kernel's function, and of every definition that is reachable from it. */
export async function standaloneLines(
  assets: AssetLoader,
  kernel: Kernel,
  sources: Sources,
): Promise<string[]> {
  const isGenerated = (file: string): boolean => /^generated\/.*\.S$/.test(file);
  const generated = [...sources].filter(([file]) => isGenerated(file)).map(([, lines]) => lines.join('\n'));
  const hasMore = [...sources.keys()].some((file) => !isGenerated(file) && file !== 'ec/main.c');
  const texts = [...(hasMore ? [await assets.compiled(kernel)] : []), ...generated];
  return reachableFrom(kernel.symbol, splitDefinitions(mergeAssembly(texts))).flatMap(({ lines }) => lines);
}

export async function assemblyOf(
  assets: AssetLoader,
  { kernel, program }: Run,
  provenance: Provenance,
): Promise<string> {
  return [
    `; ${kernel.id}: ${kernel.title}. For the ${program.chip.title}.`,
    `; From ${versionText(provenance)}. MIT licence. It has not been audited.`,
    `; ${kernel.symbol}.h says how to call it. What was written in C is here as avr-gcc compiled it.`,
    '',
    `    .global ${kernel.symbol}`,
    '    .global __do_copy_data      ; has the start-up code put the constants in RAM',
    '    .global __do_clear_bss',
    '',
    ...(await standaloneLines(assets, kernel, await assets.sources(kernel))),
    '',
  ].join('\n');
}
