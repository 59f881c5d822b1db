/**
 * The dependencies of each opcode, packed into one row of a flat table. Unrolled code has thousands of
 * instructions. As objects their dependencies would not fit the processor's cache, and taint tracking would be much
 * slower.
 */
import type { Instruction } from '../../avr/isa/decode';
import { isPlainSum } from '../../avr/isa/effects';
import { dependenciesOf, LOCATIONS, operandsOf } from './dependencies';

/** Dummy locations that pad a row: SOURCE is read and never written, and SINK is written and never read. */
export const [SOURCE, SINK] = [LOCATIONS, LOCATIONS + 1];

/**
 * A row's kind. Only OTHER may branch or touch memory. SUM is ADD or SUB, which may move a pointer, MASK is AND, and
 * MOVE copies registers.
 */
export const [UNSEEN, PLAIN, SUM, MASK, MOVE, OTHER] = [0, 1, 2, 3, 4, 5];

/** Where each list starts in a row, after the kind. Each list is padded up to the start of the next. */
export const FIRST_FROM = 1;
export const FIRST_TO = 5;
export const LAST_FROM = 6;
export const LAST_TO = 9;
export const CONTROL_DEPENDENCE = 16;
export const ADDRESSING = 19;
export const REPLACED = 22;
export const REPLACED_BY = 24;
export const OPERANDS = 26;
export const ROW = 28;

/** The table, indexed by an instruction's first word. A row is filled in when its opcode first runs. */
export const RULES = new Uint16Array(0x10000 * ROW);

function plainKindOf({ form, r }: Instruction): number {
  if (isPlainSum(form) && r >= 0) return SUM;
  return form.effect === 'move' ? MOVE : form.operator === '&' ? MASK : PLAIN;
}

export function rowOf(instruction: Instruction): number[] {
  const { flows, controlDependence, addressing, replaced } = dependenciesOf(instruction);
  const [first, last] = [flows.at(-2), flows.at(-1)];
  const isPlain = last && controlDependence.length + addressing.length === 0;
  const row = [isPlain ? plainKindOf(instruction) : OTHER];
  const fill = (end: number, filler: number, locations: (number | undefined)[] = []): void => {
    row.push(...Array.from({ length: end - row.length }, (_, i) => locations[i] ?? filler));
  };
  fill(FIRST_TO, SOURCE, first?.from);
  fill(LAST_FROM, SINK, first?.to);
  fill(LAST_TO, SOURCE, last?.from);
  fill(CONTROL_DEPENDENCE, SINK, last?.to);
  fill(ADDRESSING, SOURCE, controlDependence);
  fill(REPLACED, SOURCE, addressing);
  fill(
    REPLACED_BY,
    SINK,
    replaced.map(([register]) => register),
  );
  fill(
    OPERANDS,
    SOURCE,
    replaced.map(([, source]) => source),
  );
  fill(ROW, SOURCE, operandsOf(instruction));
  return row;
}
