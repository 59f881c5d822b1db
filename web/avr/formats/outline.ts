/** Finding the functions of a program that does not declare them. */
import { hex } from '../../lib/format';
import type { Instruction } from '../isa/decode';
import type { CodeSymbol, Program } from './program';

function successorsOf(program: Program, instruction: Instruction): number[] {
  const { effect } = instruction.form;
  const next = instruction.nextPc;
  const target = instruction.k >= 0 ? [instruction.k % program.chip.flashWords] : [];
  if (effect === 'return') return [];
  if (effect === 'jump') return target;
  if (effect === 'skip') return [next, (next + (program.at(next)?.words ?? 1)) % program.chip.flashWords];
  return effect === 'call' || effect === 'branch' ? [next, ...target] : [next];
}

/** Every instruction that is reachable from `entry`, in order of address. Indirect jumps and calls are not followed. */
export function reachedFrom(program: Program, entry: number): Instruction[] {
  const pcs = new Set([entry]);
  const reached: Instruction[] = [];
  for (const pc of pcs) {
    const instruction = program.at(pc);
    if (!instruction) continue;
    reached.push(instruction);
    for (const next of successorsOf(program, instruction)) pcs.add(next);
  }
  return reached.sort((a, b) => a.pc - b.pc);
}

/** The targets of the direct calls among these instructions. `rcall .` is no call: it only reserves stack. */
export const calledBy = (instructions: readonly Instruction[]): number[] => [
  ...new Set(
    instructions
      .filter(({ form, k, pc }) => form.effect === 'call' && k >= 0 && k !== pc + 1)
      .map(({ k }) => k),
  ),
];

export const addressText = (pc: number): string => `0x${hex(2 * pc, 4)}`;

/** Instructions that lie more words apart than this are put in separate functions. */
const WIDEST_GAP = 64;

export interface Outline {
  /** The function at the entry comes first, and has the entry's name. */
  functions: CodeSymbol[];
  /** The size of the functions that the entry can reach. */
  codeBytes: number;
}

/** The functions that the program declares with a size, and others for the rest of what `entry` reaches. */
export function outlineFrom(program: Program, entry: Omit<CodeSymbol, 'end'>): Outline {
  const { functions, labels } = program.parts;
  const declared = functions
    .filter(({ start, end }) => start < end)
    .sort((a, b) => b.end - b.start - (a.end - a.start));
  const owners = new Array<CodeSymbol | undefined>(program.chip.flashWords);
  for (const symbol of declared) if (!owners[symbol.start]) owners.fill(symbol, symbol.start, symbol.end);
  const names = new Map(
    [...labels.toReversed(), ...functions, entry].map(({ start, name }) => [start, name]),
  );

  const reached = reachedFrom(program, entry.start);
  const starts = new Set([entry.start, ...calledBy(reached)]);
  const used = new Set<CodeSymbol>();
  const found: CodeSymbol[] = [];
  let open: CodeSymbol | undefined;
  for (const { pc, words } of reached) {
    if (owners[pc]) open = undefined;
    else if (open && !starts.has(pc) && pc - open.end <= WIDEST_GAP) open.end = pc + words;
    else found.push((open = { name: names.get(pc) ?? `code_${hex(2 * pc, 4)}`, start: pc, end: pc + words }));
    used.add((owners[pc] ?? open) as CodeSymbol);
  }
  const around = [...used].find(({ start, end }) => start <= entry.start && entry.start < end);
  const others = [...declared, ...found].filter(({ start }) => start !== entry.start);
  return {
    functions: [{ ...entry, end: around?.end ?? entry.start + 1 }, ...others],
    codeBytes: [...used].reduce((total, { start, end }) => total + 2 * (end - start), 0),
  };
}
