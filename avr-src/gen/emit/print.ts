/** Allocated code as GNU assembly. */
import { POINTERS } from '../../../web/avr/isa/chip';
import {
  isLiveRange,
  type AsmLine,
  movesNeeded,
  type AsmOperand,
  type LiveRange,
  liveRangesOf,
} from './code';
import type { Byte } from './emitter';
import { constantDirectives, instruction, type RoutineText, phaseLabel, scratchDirective } from './frame';

export function printParts(
  symbol: string,
  lines: readonly AsmLine[],
  constants: ReadonlyMap<string, readonly number[]>,
): RoutineText {
  const { addresses, sizes } = layOutScratch(lines);
  return {
    data: [
      ...[...sizes].map(([buffer, size]) => scratchDirective(buffer, size)),
      ...[...constants].flatMap(([name, values]) => [
        `    .section .rodata.${symbol}.${name}, "a", @progbits`,
        ...constantDirectives(name, values),
      ]),
    ],
    body: lines.flatMap((line) =>
      line.label ? [phaseLabel(symbol, line.label, line.comment)] : printLine(line, addresses),
    ),
    used: new Set(lines.flatMap(liveRangesOf).map((liveRange) => liveRange.register)),
  };
}

function printLine(line: AsmLine, addresses: Map<Byte, string>): string[] {
  const text = (operand: AsmOperand): string => {
    if (isLiveRange(operand)) return `r${operand.register}`;
    if ('saved' in operand) return addresses.get(operand.saved) as string;
    if ('constant' in operand) return `${operand.constant}`;
    const { register } = operand.via[0];
    return register === POINTERS.X ? 'X+' : `${register === POINTERS.Y ? 'Y' : 'Z'}+${operand.offset}`;
  };
  const destinations = line.clobbers ?? (line.operands as LiveRange[]);
  const marks = (line.results ?? []).map((byte, i) =>
    byte.marks.map((mark) => `@${text(destinations[i])}=${mark}`),
  );
  const comment = (...parts: (string | string[] | undefined)[]): string =>
    parts.flat().filter(Boolean).join(' ');
  const operands = line.operands.map(text);

  if (line.mnemonic === 'mov' && movesNeeded(line) === 0) return [];
  // LDD and STD through X are LD and ST.
  const mnemonic = operands.includes('X+') ? line.mnemonic.slice(0, 2) : line.mnemonic;
  if (mnemonic !== 'movw') return [instruction(mnemonic, operands, comment(line.comment, ...marks))];
  const [low, high, fromLow, fromHigh] = operands;
  if (movesNeeded(line) === 1) return [instruction('movw', [low, fromLow], comment(line.comment, ...marks))];
  return [
    instruction('mov', [low, fromLow], comment(line.comment, marks[0])),
    instruction('mov', [high, fromHigh], comment(marks[1])),
  ];
}

/** Gives each stored byte an address. Unnamed bytes share the `spill` buffer, a slot at a time. */
function layOutScratch(lines: readonly AsmLine[]): {
  addresses: Map<Byte, string>;
  sizes: Map<string, number>;
} {
  const accesses = lines.flatMap((line) => line.operands.flatMap((o) => ('saved' in o ? [o.saved] : [])));
  const addresses = new Map<Byte, string>();
  const sizes = new Map<string, number>();
  /** For each slot, the last access by its present byte. */
  const busyUntil: number[] = [];

  const takeSlot = (byte: Byte, now: number): number => {
    const free = busyUntil.findIndex((until) => until < now);
    const slot = free < 0 ? busyUntil.length : free;
    busyUntil[slot] = accesses.lastIndexOf(byte);
    return slot;
  };
  accesses.forEach((byte, now) => {
    if (byte.home?.kind === 'constant') addresses.set(byte, `constant.${byte.home.name}+${byte.home.offset}`);
    if (addresses.has(byte)) return;
    const { buffer, offset } =
      byte.home?.kind === 'scratch' ? byte.home : { buffer: 'spill', offset: takeSlot(byte, now) };
    addresses.set(byte, `scratch.${buffer}+${offset}`);
    sizes.set(buffer, Math.max(sizes.get(buffer) ?? 0, offset + 1));
  });
  return { addresses, sizes };
}
