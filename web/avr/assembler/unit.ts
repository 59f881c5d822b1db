/** The translation unit: the sections that have been assembled so far, and the symbols that point into them. */
import { DATA_SPACE } from '../isa/chip';
import type { Chip } from '../isa/chips';
import { evaluate } from './expression';
import { type Line, SourceError, type Problems, FatalSourceError } from './problems';
import { symbolIn } from './statements';
import { type Address, requireConstant, isPending, resolve, type ExpressionValue } from './values';

/** `data` is copied from flash to RAM at the start, and `zeros` is only cleared. */
export type SectionKind = 'flash' | 'data' | 'zeros';

export interface Section {
  name: string;
  kind: SectionKind;
  bytes: number[];
  alignment: number;
  /** The section's address, once it is linked. */
  address?: number;
}

/** Bytes whose values are worked out when all addresses are known. */
export interface Fixup {
  section: Section;
  offset: number;
  line: Line;
  isInstruction: boolean;
  /** @param address the address of the fixup's first byte */
  bytes(address: number): number[];
}

export interface Definition {
  value: ExpressionValue;
  /** The symbol's first value, which a forward reference gets if the symbol is set more than once. */
  first: ExpressionValue;
  line: Line;
  isLabel: boolean;
}

/** Throws a fatal error if so many bytes do not fit in the chip. */
export function checkRoom(
  { flashWords, ramStart, ramEnd }: Chip,
  used: { flash: number; ram: number },
): void {
  if (used.flash > 2 * flashWords)
    throw new FatalSourceError(`the program is larger than the ${flashWords / 512} KB of flash`);
  if (used.ram > ramEnd - ramStart)
    throw new FatalSourceError(
      `the program’s data is larger than the ${(ramEnd - ramStart) / 1024} KB of RAM`,
    );
}

export class Unit {
  readonly sections = new Map<string, Section>();
  readonly symbols = new Map<string, Definition>();
  /** The variables of `.comm` and `.lcomm`, which are allocated last. */
  readonly variables = new Map<string, { size: number; alignment: number; isLocal: boolean; line: Line }>();
  readonly fixups: Fixup[] = [];
  /** What `.global`, `.local`, `.type` and `.size` say. */
  readonly globals = new Set<string>();
  readonly locals = new Set<string>();
  readonly functions = new Set<string>();
  readonly sizes = new Map<string, ExpressionValue>();
  line: Line = { file: '', line: 1, text: '' };
  section = this.sectionNamed('.text', 'flash');
  /** For `.previous`, and for `.popsection`. */
  previous = this.section;
  readonly pushed: [Section, Section][] = [];
  private readonly localCounts = new Map<string, number>();
  private readonly used = { flash: 0, ram: 0 };

  constructor(
    readonly chip: Chip,
    private readonly problems: Problems,
  ) {}

  sectionNamed(name: string, kind: SectionKind): Section {
    const section = this.sections.get(name) ?? { name, kind, bytes: [], alignment: 1 };
    this.sections.set(name, section);
    return section;
  }

  here(section = this.section): Address {
    return { section, offset: BigInt(section.bytes.length) };
  }

  isDefined(name: string): boolean {
    return this.symbols.has(name) || this.variables.has(name);
  }

  /** Defines a label here. A numeric local label may be defined many times. */
  label(name: string, section = this.section): void {
    if (/^\d+$/.test(name)) this.localCounts.set(`${BigInt(name)}`, this.timesOf(name) + 1);
    this.define(/^\d+$/.test(name) ? this.localName(name, 0) : symbolIn(name), this.here(section), true);
  }

  define(name: string, value: ExpressionValue, isLabel = false): void {
    const old = this.symbols.get(name);
    if (name === '.') throw new SourceError('setting "." is not supported; use .org');
    if (old && (isLabel || old.isLabel))
      throw new SourceError(`${name} is defined already, in line ${old.line.line}`);
    this.symbols.set(name, { value, first: old?.first ?? value, line: this.line, isLabel });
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
    if (kind === 'zeros' && pattern.some(Boolean))
      throw new SourceError(`${name} can hold nothing but zeros`);
    if (kind !== 'zeros') this.used.flash += count;
    if (kind !== 'flash') this.used.ram += count;
    checkRoom(this.chip, this.used);
    for (let i = 0; i < count; i++) bytes.push(pattern[i % pattern.length]);
  }

  align(boundary: number, filler = 0, section = this.section): void {
    section.alignment = Math.max(section.alignment, boundary);
    this.fill(-section.bytes.length & (boundary - 1), [filler], section);
  }

  /** Reserves `count` bytes for a fixup. While `prepare` runs, `.` is the address after them, as it is for operands. */
  reserve(count: number, isInstruction: boolean, prepare: () => Fixup['bytes']): void {
    const { section, line } = this;
    const offset = section.bytes.length;
    this.fill(count);
    this.fixups.push({ section, offset, line, isInstruction, bytes: prepare() });
  }

  private timesOf(label: string): number {
    return this.localCounts.get(`${BigInt(label)}`) ?? 0;
  }

  private localName(label: string, ahead: number): string {
    return `.L${BigInt(label)}#${this.timesOf(label) + ahead}`;
  }

  private lookUp(written: string): ExpressionValue {
    if (written === '.') return this.here();
    const [, label, direction] = /^(\d+)([bf])$/.exec(written) ?? [];
    if (direction === 'b' && this.timesOf(label) === 0)
      throw new SourceError(`there is no label ${label} above`);
    const name = label ? this.localName(label, Number(direction === 'f')) : written;
    const now = this.symbols.get(name)?.value;
    if (now !== undefined && !isPending(now)) return now;
    const waiting: ExpressionValue = {
      waitsFor: written,
      retry: (depth) => {
        this.problems.spend('characters', 40); // symbols defined by each other can double the work at each step
        const value = now ?? this.symbols.get(name)?.first;
        return value === undefined ? waiting : resolve(value, depth);
      },
    };
    return waiting;
  }
}

/** The number that a value has after linking. Throws if a symbol in it is undefined. */
export function linkedValue(value: ExpressionValue): bigint {
  const now = resolve(value);
  if (typeof now === 'bigint') return now;
  const name = (isPending(now) && now.waitsFor) || 'a symbol';
  if (/^\d+f$/.test(name)) throw new SourceError(`there is no label ${name.slice(0, -1)} below`);
  if (/^r\d+$/i.test(name)) throw new SourceError(`a number is needed here, not the register ${name}`);
  throw new SourceError(`${name} is not defined`);
}

/** Turns a linker address in the data space into the 16-bit pointer that the chip uses. */
export const asPointer = (value: bigint): bigint =>
  value >> 16n === BigInt(DATA_SPACE >> 16) ? value & 0xffffn : value;
