/** Collects what the debugger needs while the code is written, and resolves it once the code is assembled. */
import type { ProgramParts } from '../../avr/formats/program';
import type { InRam, Known, ProgramInfo, ValueLocation } from '../../catalog/programs/info';
import { lastAtOrBefore } from '../../lib/collections';
import type { Place, Shown } from '../ir';
import type { Data } from './data';
import type { TextMark } from './listing';

export type Marks = Pick<
  ProgramInfo,
  'functions' | 'statements' | 'bindings' | 'operations' | 'loops' | 'bitReads'
>;

/** Gives the pcs and the addresses of the assembled program. */
export class Resolver {
  private readonly instructions: { pc: number; line: number }[];
  private readonly addresses: Map<string, number>;

  constructor(
    readonly parts: ProgramParts,
    private readonly data: Data,
  ) {
    this.instructions = [...parts.lines]
      .map(([pc, { line }]) => ({ pc, line }))
      .sort((a, b) => a.line - b.line || a.pc - b.pc);
    this.addresses = new Map(parts.objects.map(({ name, address }) => [name, address]));
  }

  pc(mark: TextMark): number {
    const { instructions } = this;
    return instructions[
      instructions[0].line >= mark ? 0 : lastAtOrBefore(instructions, mark - 1, ({ line }) => line) + 1
    ].pc;
  }

  inRam(place: Place): InRam {
    const { symbol, offset, isIndirect } = this.data.addressOf(place);
    const address = this.addresses.get(symbol) as number;
    return isIndirect
      ? { kind: place.kind, pointer: address, address: offset }
      : { kind: place.kind, address: address + offset };
  }

  place(place: Place): InRam | Known {
    if (place.type !== 'constant') return this.inRam(place);
    return { kind: place.kind, constant: `${place.value}`, ...(place.name && { name: place.name }) };
  }

  location(shown: Shown): ValueLocation {
    if ('items' in shown) return { kind: 'tuple', items: shown.items.map((item) => this.location(item)) };
    return 'first' in shown
      ? { ...shown, kind: 'list', first: this.location(shown.first) }
      : this.place(shown);
  }
}

export class PendingMarks {
  private readonly pending: ((marks: Marks, resolver: Resolver) => void)[] = [];

  add<K extends keyof Marks>(list: K, resolve: (resolver: Resolver) => Marks[K][number]): void {
    this.pending.push((marks, resolver) => (marks[list] as Marks[K][number][]).push(resolve(resolver)));
  }

  resolved(resolver: Resolver): Marks {
    const marks: Marks = {
      functions: [],
      statements: [],
      bindings: [],
      operations: [],
      loops: [],
      bitReads: [],
    };
    for (const resolve of this.pending) resolve(marks, resolver);
    marks.loops.sort((a, b) => a.pc - b.pc);
    return marks;
  }
}
