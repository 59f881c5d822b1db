/** Finding the functions of a program that does not declare them, and the size of the code that a kernel needs. */
import { sum } from '../../lib/collections';
import { hex } from '../../lib/format';
import type { Instruction } from '../isa/decode';
import type { CodeSymbol, Program } from './program';
import { calledBy, reachOf } from './reach';

export const addressText = (pc: number): string => `0x${hex(2 * pc, 4)}`;

/** Instructions that lie more words apart than this are put in separate functions. */
const WIDEST_GAP = 64;

/** What a run shows of a program, beyond what can be read from its code. */
export interface Execution {
  /** Each instruction that ran. */
  pcs: readonly number[];
  /** Each function that was called. */
  callTargets: readonly number[];
}

export interface Outline {
  /** The function at the entry comes first, and has the entry's name. */
  functions: CodeSymbol[];
  /** All that the entry can reach, in order of address. */
  reached: Instruction[];
  /** The size of the functions that the entry can reach, and of their jump tables. */
  codeBytes: number;
}

/** The functions that the program declares with a size, and others for the rest of what `entry` reaches. */
export function outlineFrom(
  program: Program,
  entry: Omit<CodeSymbol, 'end'>,
  { pcs, callTargets }: Execution = { pcs: [], callTargets: [] },
): Outline {
  const { functions, labels } = program.parts;
  const declared = functions
    .filter(({ start, end }) => start < end)
    .sort((a, b) => b.end - b.start - (a.end - a.start));
  const owners = new Array<CodeSymbol | undefined>(program.chip.flashWords);
  for (const symbol of declared) if (!owners[symbol.start]) owners.fill(symbol, symbol.start, symbol.end);
  const names = new Map(
    [...labels.toReversed(), ...functions, entry].map(({ start, name }) => [start, name]),
  );

  const { instructions: reached, helpers, tableBytes } = reachOf(program, [entry.start, ...pcs]);
  const starts = new Set([entry.start, ...calledBy(reached), ...callTargets, ...helpers]);
  const followers = new Set(reached.filter(({ form }) => form.effect !== 'jump').map(({ nextPc }) => nextPc));
  const used = new Set<CodeSymbol>();
  const found: CodeSymbol[] = [];
  let open: CodeSymbol | undefined;
  for (const { pc, words } of reached) {
    // A trampoline stands among the vectors and tables, so it joins neither of its neighbours.
    const isAlone = !followers.has(pc) && program.pastTrampoline(pc) !== pc;
    if (owners[pc]) open = undefined;
    else if (open && !isAlone && !starts.has(pc) && pc - open.end <= WIDEST_GAP) open.end = pc + words;
    else found.push((open = { name: names.get(pc) ?? `code_${hex(2 * pc, 4)}`, start: pc, end: pc + words }));
    used.add((owners[pc] ?? open) as CodeSymbol);
    if (isAlone) open = undefined;
  }
  const around = [...used].find(({ start, end }) => start <= entry.start && entry.start < end);
  const others = [...declared, ...found].filter(({ start }) => start !== entry.start);
  return {
    functions: [{ ...entry, end: around?.end ?? entry.start + 1 }, ...others],
    reached,
    codeBytes: tableBytes + sum([...used].map(({ start, end }) => 2 * (end - start))),
  };
}
