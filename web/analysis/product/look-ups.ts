/**
 * The table lookups of a product or square in a binary field, which uses no MUL. The kernel goes through A digit by
 * digit, and each digit picks an entry of a table. Which entry that was is read from the addresses that the step
 * loaded.
 */
import { range } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import { addressOf } from '../../run/call';
import type { Call } from '../../run/record';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';
import { contains } from '../base/calls';
import { type Access, type AnnotatedValue, type Flow, flowOf } from '../dataflow/flow';

export const NIBBLE_VALUES = 16;

/** The addresses of an entry's bytes, lowest first. */
export type LookupEntry = readonly number[];

export interface LookupTable {
  /** `multiples` of B; or for a square, `spread` and `folded`. */
  name: string;
  /** The entries by digit. The shift-and-add method has only one: B itself, for the digit 1. */
  entries: LookupEntry[];
}

export interface LookUp extends Span {
  /** Which digit of A the step handles, counted from the lowest. */
  position: number;
  /** The entry that the step read. A step that read none has 0. */
  digit: number;
  table?: LookupTable;
  /** The step's loads from that entry, and the byte of C that the lowest of them went into. */
  reads: Access[];
  at: number;
}

export interface LookUps {
  flow: Flow;
  /** The bits in a digit. */
  width: number;
  tables: LookupTable[];
  /** The steps in the order in which they ran. */
  steps: LookUp[];
}

function tablesOf({ program }: Run, { kernel, call, loads }: Flow): LookupTable[] {
  const { bytes } = kernel.family;
  const from = (start: number): LookupEntry => range(bytes).map((i) => start + i);
  const byDigit = (name: string, entry: (u: number) => LookupEntry): LookupTable => ({
    name,
    entries: range(NIBBLE_VALUES).map(entry),
  });
  const { multiples, byteTables } = kernel.hints?.lookups ?? {};
  if (byteTables)
    return Object.entries(byteTables).map(([name, arrays]) =>
      byDigit(name, (u) => arrays.map((array) => program.addressOf(array) + u)),
    );
  const built = multiples && byDigit('multiples', (u) => from(program.addressOf(multiples[u])));
  const isUsed = built && loads.some(({ address }) => built.entries.some(([first]) => first === address));
  return [
    isUsed ? built : { name: 'multiples', entries: [[], from(addressOf(kernel.inputs[1], call.pointers))] },
  ];
}

export const lookUpsOf = memoize((run: Run, call: Call): LookUps => {
  const flow = flowOf(run, call);
  const tables = tablesOf(run, flow);
  const places = new Map(
    tables.flatMap((table) =>
      table.entries.flatMap((entry, digit) => entry.map((address) => [address, { table, digit }] as const)),
    ),
  );
  const digits = flow.marks.filter(({ name }) => name === 'digit');
  const changes = flow.marks.filter(({ name }) => name === 'C');
  const tableReads = flow.loads.filter(({ address }) => places.has(address));

  // In a loop the digits' annotations have no index, and the digits come from the top down.
  const steps = digits.map(({ cycle: start, index }, n): LookUp => {
    const span = { start, end: digits.at(n + 1)?.cycle ?? call.end };
    const reads = tableReads.filter(({ cycle }) => contains(span, cycle));
    const changeAfter = (read?: Access): AnnotatedValue | undefined =>
      read && changes.find(({ cycle }) => cycle >= read.cycle);
    return {
      start,
      // A step ends with its last load, which takes two cycles, or with the XOR after that.
      end: Math.max(...reads.map(({ cycle }) => cycle + 2), (changeAfter(reads.at(-1))?.cycle ?? start) + 1),
      position: index ?? digits.length - 1 - n,
      digit: 0,
      ...(reads.length > 0 && places.get(reads[0].address)),
      reads,
      at: changeAfter(reads.at(0))?.index ?? 0,
    };
  });
  return { flow, width: Math.log2(tables[0].entries.length), tables, steps };
});
