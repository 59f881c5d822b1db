/** A translation unit: the sections that one file has filled so far, and the symbols that point into them. */
import { DATA_SPACE } from '../isa/chip';
import { type Chip, flashText, ramText } from '../isa/chips';
import { evaluate } from './expression';
import { checkDepth, type Line, SourceError, type Problems, FatalSourceError } from './problems';
import type { Section, SectionKind } from './sections';
import { symbolIn } from './statements';
import {
  type Address,
  type Base,
  requireConstant,
  isAddress,
  isPending,
  resolve,
  type ExpressionValue,
} from './values';

/** What a fixup may ask when all addresses are known. Both methods throw if a symbol is undefined. */
export interface Linker {
  valueOf(value: ExpressionValue): bigint;
  /** The address of code, or of its trampoline if a 16-bit word address cannot reach it. */
  nearAddressOf(value: ExpressionValue): bigint;
}

/** Bytes whose values are worked out when all addresses are known. */
export interface Fixup {
  section: Section;
  offset: number;
  line: Line;
  isInstruction: boolean;
  /** @param address the address of the fixup's first byte */
  bytes(linker: Linker, address: number): number[];
}

export interface Definition {
  value: ExpressionValue;
  /** The symbol's first value, which a forward reference gets if the symbol is set more than once. */
  first: ExpressionValue;
  line: Line;
  /** Only a `variable` may be defined again. */
  kind: 'label' | 'variable' | 'constant';
  /** The expression of `.eqv`, which is evaluated anew at each use. */
  text?: string;
}

/** A value, and the line to blame if it turns out to be wrong. */
interface Mention {
  value: ExpressionValue;
  line: Line;
}

/** A variable of `.comm` or `.lcomm`, which is allocated last. */
export interface Variable {
  size: number;
  alignment: number;
  isLocal: boolean;
  line: Line;
}

/** Throws a fatal error if so many bytes do not fit in the chip. */
export function checkRoom(chip: Chip, used: { flash: number; ram: number }): void {
  if (used.flash > 2 * chip.flashWords)
    throw new FatalSourceError(`the program is larger than ${flashText(chip)}`);
  if (used.ram > chip.ramEnd - chip.ramStart)
    throw new FatalSourceError(`the program’s data is larger than ${ramText(chip)}`);
}

export class Unit {
  readonly sections = new Map<string, Section>();
  readonly symbols = new Map<string, Definition>();
  readonly variables = new Map<string, Variable>();
  readonly fixups: Fixup[] = [];
  /** The code whose 16-bit word address is taken, as by `gs()`. */
  readonly stubTargets: Mention[] = [];
  /** What `.global`, `.weak`, `.local`, `.type` and `.size` say. */
  readonly globals = new Set<string>();
  readonly weak = new Set<string>();
  readonly locals = new Set<string>();
  readonly functions = new Set<string>();
  readonly sizes = new Map<string, Mention>();
  line: Line = { file: '', line: 1, text: '' };
  section = this.sectionNamed('.text', 'flash');
  /** For `.previous`, and for `.popsection`. */
  previous = this.section;
  readonly pushed: [Section, Section][] = [];
  private readonly localCounts = new Map<string, number>();
  /** The symbols that the unit uses but does not define. There are none until its last line has been read. */
  private externals?: Map<string, Base>;
  private eqvDepth = 0;

  /** @param used the bytes that all units have filled */
  constructor(
    readonly chip: Chip,
    private readonly problems: Problems,
    private readonly used: { flash: number; ram: number },
  ) {}

  sectionNamed(name: string, kind: SectionKind): Section {
    const section = this.sections.get(name) ?? { name, kind, bytes: [], alignment: 1 };
    this.sections.set(name, section);
    return section;
  }

  here(section = this.section): ExpressionValue {
    const offset = BigInt(section.bytes.length);
    return section.kind === 'offsets' ? BigInt(section.address ?? 0) + offset : { base: section, offset };
  }

  isDefined(name: string): boolean {
    return this.symbols.has(name) || this.variables.has(name);
  }

  /** Other units can use the symbol. */
  isShared(name: string): boolean {
    return this.globals.has(name) || this.weak.has(name);
  }

  /** Defines a label here. A numeric local label may be defined many times. */
  label(name: string, section = this.section): void {
    if (/^\d+$/.test(name)) this.localCounts.set(`${BigInt(name)}`, this.timesOf(name) + 1);
    this.define(/^\d+$/.test(name) ? this.localName(name, 0) : symbolIn(name), this.here(section), 'label');
  }

  define(name: string, value: ExpressionValue, kind: Definition['kind'], text?: string): void {
    const old = this.symbols.get(name);
    if (old && (old.kind !== 'variable' || kind === 'constant'))
      throw new SourceError(`${name} is defined already, in line ${old.line.line}`);
    this.symbols.set(name, { value, first: old?.first ?? value, line: this.line, kind, text });
  }

  evaluate(text: string): ExpressionValue {
    return evaluate(text, (name) => this.lookUp(name));
  }

  constant(text: string, what: string): bigint {
    return requireConstant(this.evaluate(text), what);
  }

  /** Adds `count` bytes, which repeat the pattern. */
  fill(count: number, pattern: readonly number[] = [0], section = this.section): void {
    const { kind, name, bytes } = section;
    if (kind === 'notes') return;
    if (kind !== 'flash' && kind !== 'data' && pattern.some(Boolean))
      throw new SourceError(`${name} can hold nothing but zeros`);
    if (kind === 'offsets') this.problems.spend('characters', count);
    if (kind === 'flash' || kind === 'data') this.used.flash += count;
    if (kind === 'data' || kind === 'zeros') this.used.ram += count;
    checkRoom(this.chip, this.used);
    for (let i = 0; i < count; i++) bytes.push(pattern[i % pattern.length]);
  }

  /** Fills up to a multiple of the boundary, unless that takes more than `most` bytes. */
  align(boundary: number, filler = 0, section = this.section, most = Infinity): void {
    const count = -section.bytes.length & (boundary - 1);
    section.alignment = Math.max(section.alignment, boundary);
    if (count <= most) this.fill(count, [filler], section);
  }

  /** Reserves `count` bytes for a fixup. While `prepare` runs, `.` is the address after them, as it is for operands. */
  reserve(count: number, isInstruction: boolean, prepare: () => Fixup['bytes']): void {
    const { section, line } = this;
    const offset = section.bytes.length;
    this.fill(count);
    this.fixups.push({ section, offset, line, isInstruction, bytes: prepare() });
  }

  /** Allocates a variable at the end of a section of zeros. */
  allocate(name: string, { size, alignment, line }: Variable, sectionName: string): void {
    const section = this.sectionNamed(sectionName, 'zeros');
    this.line = line;
    this.align(alignment, 0, section);
    this.label(name, section);
    this.sizes.set(name, { value: BigInt(size), line });
    this.fill(size, [0], section);
  }

  /** Ends the unit: its own variables get their places, and what is still undefined is left to the linker. */
  close(): void {
    for (const [name, variable] of this.variables)
      if (variable.isLocal) this.problems.at(variable.line, () => this.allocate(name, variable, '.bss'));
    this.externals = new Map();
    for (const mention of [...this.symbols.values(), ...this.sizes.values()])
      this.problems.at(mention.line, () => (mention.value = resolve(mention.value)));
  }

  private timesOf(label: string): number {
    return this.localCounts.get(`${BigInt(label)}`) ?? 0;
  }

  private localName(label: string, ahead: number): string {
    return `.L${BigInt(label)}#${this.timesOf(label) + ahead}`;
  }

  private external(written: string): Address | undefined {
    if (!this.externals) return undefined;
    if (/^\d+f$/.test(written)) throw new SourceError(`there is no label ${written.slice(0, -1)} below`);
    const base = this.externals.get(written) ?? { name: written, isExternal: true };
    this.externals.set(written, base);
    return { base, offset: 0n };
  }

  private evaluateAgain(text: string): ExpressionValue {
    this.problems.spend('characters', 40 + text.length);
    checkDepth(++this.eqvDepth, 'symbols of .eqv are nested');
    try {
      return this.evaluate(text);
    } finally {
      this.eqvDepth--;
    }
  }

  private lookUp(written: string): ExpressionValue {
    if (written === '.') return this.here();
    const [, label, direction] = /^(\d+)([bf])$/.exec(written) ?? [];
    if (direction === 'b' && this.timesOf(label) === 0)
      throw new SourceError(`there is no label ${label} above`);
    const name = label ? this.localName(label, Number(direction === 'f')) : written;
    const { value: now, text } = this.symbols.get(name) ?? {};
    if (text !== undefined) return this.evaluateAgain(text);
    const byName = (value: ExpressionValue): ExpressionValue =>
      isAddress(value) ? { ...value, symbol: name } : value;
    if (now !== undefined && !isPending(now)) return byName(now);
    const waiting: ExpressionValue = {
      waitsFor: written,
      retry: (depth) => {
        this.problems.spend('characters', 40); // symbols defined by each other can double the work at each step
        const value = now ?? this.symbols.get(name)?.first;
        return value === undefined ? (this.external(written) ?? waiting) : byName(resolve(value, depth));
      },
    };
    return waiting;
  }
}

/** Turns a linker address in the data space into the 16-bit pointer that the chip uses. */
export const asPointer = (value: bigint): bigint =>
  value >> 16n === BigInt(DATA_SPACE >> 16) ? value & 0xffffn : value;
