/** What is highlighted in every view when the pointer is over something in one of them. */
import { isDirectAccess, registersUsed } from '../../avr/isa/access';
import type { Run } from '../../run/run';
import { type Flow, lastWrite, type Moment, type Multiplication } from './flow';
import { nameOf, type Origin, PRODUCT_HALVES, type Term } from './origin';

export interface Focus {
  /** Lines of the listing, and the dots and tiles that they make. */
  pcs: readonly number[];
  /** Registers and bytes of RAM. */
  addresses: readonly number[];
  /** Named bytes, in whichever register or address they now are. */
  names: readonly string[];
  /** Named bytes whose uses, as dots and tiles, are highlighted too. */
  uses: readonly string[];
  /** The one execution of a loop's MUL that is meant. Without it, every execution is highlighted. */
  cycle?: number;
}

export const NO_FOCUS: Focus = { pcs: [], addresses: [], names: [], uses: [], cycle: undefined };

/** In a loop, the focus is on the bytes of the instruction's next execution from `cycle` on, or else of its last. */
export function focusOnInstruction(run: Run, flow: Flow | undefined, pc: number, cycle = 0): Focus {
  const instruction = run.program.at(pc);
  if (!instruction) return NO_FOCUS;
  const passOf = <T extends Moment>(moments: T[] = []): T | undefined => {
    const executions = moments.filter((moment) => moment.pc === pc);
    return executions.find((moment) => moment.cycle >= cycle) ?? executions.at(-1);
  };
  const origins = [...(passOf(flow?.multiplications)?.factors ?? []), passOf(flow?.loads) ?? []].flat();
  return {
    ...NO_FOCUS,
    pcs: [pc],
    addresses: [...registersUsed(instruction), ...(isDirectAccess(instruction) ? [instruction.k] : [])],
    names: origins.flatMap(({ origin }) => origin.map(nameOf)),
  };
}

export function focusOnByte(flow: Flow | undefined, address: number, cursor: number): Focus {
  const write = flow && lastWrite(flow, address, cursor);
  const names = write?.origin.map(nameOf) ?? [];
  return { pcs: write ? [write.pc] : [], addresses: [address], names, uses: names };
}

export function focusOnTerms(terms: readonly Omit<Term, 'times'>[], pcs: readonly number[] = []): Focus {
  const names = terms.map(nameOf);
  return { ...NO_FOCUS, pcs, names, uses: names };
}

export const highlightsByte = (focus: Focus, address: number, origin: Origin): boolean =>
  focus.addresses.includes(address) || (origin.length === 1 && focus.names.includes(nameOf(origin[0])));

export function highlightsUse(
  focus: Focus,
  pcs: readonly number[],
  terms: readonly Omit<Term, 'times'>[],
): boolean {
  return pcs.some((pc) => focus.pcs.includes(pc)) || terms.some((term) => focus.uses.includes(nameOf(term)));
}

/** True for the MUL under the pointer. In a loop several MULs share a pc, and their factors tell them apart. */
export const isFocused = ({ pcs, names }: Focus, { pc, factors }: Multiplication): boolean =>
  pc === pcs[0] && factors.every(({ origin }) => origin.every((term) => names.includes(nameOf(term))));

export function highlightsMultiplication(
  focus: Focus,
  { pc, cycle, factors }: Multiplication,
  number: number,
): boolean {
  if (focus.cycle !== undefined) return cycle === focus.cycle;
  const halves = PRODUCT_HALVES.map((name) => ({ name, index: number }));
  return highlightsUse(focus, [pc], [...factors.flatMap(({ origin }) => origin), ...halves]);
}
