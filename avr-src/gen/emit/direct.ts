/**
 * An emitter for code that needs fixed registers: loops, jump tables and sliding windows. The generator claims a
 * register for each role and releases it afterwards. Claiming a register that is in use throws an error.
 */
import { argumentRegister, POINTERS } from '../../../web/avr/isa/chip';
import { range } from '../integer/chains';
import { instruction, type RoutineText, phaseLabel, scratchDirective } from './frame';

export type Register = `r${number}`;
export type RegisterPair = readonly [low: Register, high: Register];
/** Where a pointer's value is: in registers, or in scratch. */
export type PointerLocation = RegisterPair | ((offset: number) => string);
export type PointerName = keyof typeof POINTERS;

const named = (number: number): Register => `r${number}`;
const numberOf = (register: Register): number => Number(register.slice(1));
const pairAt = (low: number): RegisterPair => [named(low), named(low + 1)];

/** Where MUL leaves its product. Neither is handed out unless the generator releases it. */
export const PRODUCT = pairAt(0);

export const halvesOf = (pointer: PointerName): RegisterPair => pairAt(POINTERS[pointer]);

const isPair = (low: Register, high?: Register): boolean =>
  numberOf(low) % 2 === 0 && high === named(numberOf(low) + 1);

/** The order of allocation: registers that need no PUSH come first, and Y, Z and r1:r0 last. */
const PREFERENCE = [...range(18, 28), ...range(2, 18), ...range(28, 32), 0, 1].map(named);
const FIRST_WITH_IMMEDIATES = 16;

export class DirectEmitter {
  private readonly lines: { code: (comment: string) => string; comments: string[] }[] = [];
  private readonly data: string[] = [];
  private readonly taken = new Set<Register>(PRODUCT);
  private readonly used = new Set<number>();
  private readonly phases: string[] = [];

  constructor(readonly symbol: string) {}

  get parts(): RoutineText {
    const body = this.lines.map(({ code, comments }) => code(comments.join(' ')));
    return { data: this.data, body, used: this.used };
  }

  /** Claims the registers in which a pointer argument arrives. Argument 0 points to the result. */
  argument(index: number): RegisterPair {
    return this.take(pairAt(argumentRegister(index)));
  }

  /** Spills an address that is needed only later to scratch memory, and releases its registers. */
  spillPointer(from: RegisterPair, name: string): PointerLocation {
    const saved = this.scratch(`pointer_${name}`, 2);
    from.forEach((half, i) => this.op('sts', [saved(i), half], i ? '' : `pointer to ${name}`));
    this.release(from);
    return saved;
  }

  /** Moves an address to X, Y or Z, and releases any registers that held it. */
  point(pointer: PointerName, from: PointerLocation, name: string): void {
    const halves = this.take(halvesOf(pointer));
    const comment = `pointer to ${name}`;
    if (typeof from === 'function') {
      halves.forEach((half, i) => this.op('lds', [half, from(i)], i ? '' : comment));
      return;
    }
    this.op('movw', [halves[0], from[0]], comment);
    this.release(from);
  }

  take<T extends readonly Register[]>(registers: T): T {
    for (const register of registers) {
      if (this.taken.has(register)) throw new Error(`${register} is given two roles at once`);
      this.taken.add(register);
      this.used.add(numberOf(register));
    }
    return registers;
  }

  /** Claims one register. It prefers one whose partner is taken, which keeps whole pairs free for MOVW. */
  claimOne(): Register {
    const isAlone = (register: Register): boolean => this.taken.has(named(numberOf(register) ^ 1));
    return this.claimFrom([...this.free().filter(isAlone), ...this.free()]);
  }

  /** Claims one of r16 to r31, the only registers that take immediate operands. */
  claimUpper(): Register {
    return this.claimFrom(this.free().filter((register) => numberOf(register) >= FIRST_WITH_IMMEDIATES));
  }

  claimPair(): RegisterPair {
    const low = this.claimFrom(this.wholePairs());
    return [low, ...this.take([named(numberOf(low) + 1)] as const)];
  }

  /** Claims `count` registers, in aligned pairs while any are free. */
  claim(count: number): Register[] {
    if (count === 0) return [];
    const first = count > 1 && this.wholePairs().length > 0 ? this.claimPair() : [this.claimOne()];
    return [...first, ...this.claim(count - first.length)];
  }

  release(registers: readonly Register[]): void {
    for (const register of registers) this.taken.delete(register);
  }

  op(mnemonic: string, operands: readonly (string | number)[] = [], comment = ''): void {
    if (mnemonic === 'mul') this.used.add(1);
    const code = (text: string): string => instruction(mnemonic, operands.map(String), text);
    this.lines.push({ code, comments: comment ? [comment] : [] });
  }

  /** One carry chain: `first` on the lowest bytes, and `rest` on the others. */
  chain(
    [first, rest]: readonly [string, string],
    targets: readonly Register[],
    sources: readonly Register[] = [],
    comment = '',
  ): void {
    targets.forEach((target, i) =>
      this.op(i ? rest : first, [target, ...sources.slice(i, i + 1)], i ? '' : comment),
    );
  }

  /** Copies registers, by MOVW where both sides are aligned pairs. Preserves the flags. */
  copy(targets: readonly Register[], sources: readonly Register[], comment = ''): void {
    for (let i = 0; i < targets.length; i++) {
      const isWide = isPair(targets[i], targets[i + 1]) && isPair(sources[i], sources[i + 1]);
      this.op(isWide ? 'movw' : 'mov', [targets[i], sources[i]], i ? '' : comment);
      if (isWide) i++;
    }
  }

  /** Zeroes registers and preserves the carry. Once an aligned pair is 0, MOVW clears each other pair in one cycle. */
  clear(registers: readonly Register[], comment = '', zeros: readonly Register[] = []): void {
    const cleared = new Set(zeros);
    const partnerOf = (register: Register): Register => named(numberOf(register) ^ 1);
    const isCleared = (low: Register): boolean => isPair(low, partnerOf(low)) && cleared.has(partnerOf(low));
    const rank = (register: Register): number =>
      numberOf(register) - (cleared.has(partnerOf(register)) ? 32 : 0);
    for (const [n, register] of registers.toSorted((a, b) => rank(a) - rank(b)).entries()) {
      if (cleared.has(register)) continue;
      const source = [...cleared].find(isCleared);
      const isWide =
        source && isPair(register, partnerOf(register)) && registers.includes(partnerOf(register));
      if (isWide) this.op('movw', [register, source], n ? '' : comment);
      else this.op('clr', [register], n ? '' : comment);
      cleared.add(register);
      if (isWide) cleared.add(partnerOf(register));
    }
  }

  /** Tells the pictures that the register holds `name[index]` once the last instruction has run. */
  mark(register: Register, name: string, index?: number): void {
    this.annotate(`@${register}=${name}${index === undefined ? '' : `[${index}]`}`);
  }

  /** Adds to the comment of the last instruction. */
  annotate(text: string): void {
    this.lines[this.lines.length - 1].comments.push(text);
  }

  /** A local label, reached as `1b` or `1f`. */
  label(number: number): void {
    this.directive(`${number}:`);
  }

  directive(text: string): void {
    this.lines.push({ code: () => text, comments: [] });
  }

  /** A label in the listing. A phase lasts until the next one at its own depth or above. */
  phase<T>(name: string, title: string, body: () => T): T {
    this.phases.push(name);
    this.directive(phaseLabel(this.symbol, this.phases.join('.'), title));
    const result = body();
    this.phases.pop();
    return result;
  }

  /** Reserves static memory, and gives the address of each of its bytes. */
  scratch(buffer: string, size: number): (offset: number) => string {
    this.data.push(scratchDirective(buffer, size));
    return (offset) => `scratch.${buffer}+${offset}`;
  }

  /** Directives that go before the code. */
  declare(directives: readonly string[]): void {
    this.data.push(...directives);
  }

  private free(): Register[] {
    return PREFERENCE.filter((register) => !this.taken.has(register));
  }

  private wholePairs(): Register[] {
    return this.free().filter((low, i, all) => isPair(low, all[i + 1]));
  }

  private claimFrom(choice: Register[]): Register {
    if (choice.length === 0) throw new Error('the routine needs more registers than the chip has');
    return this.take(choice.slice(0, 1))[0];
  }
}

export const ADD = ['add', 'adc'] as const;
export const SUBTRACT = ['sub', 'sbc'] as const;
export const SHIFT_LEFT = ['lsl', 'rol'] as const;
export const SHIFT_RIGHT = ['lsr', 'ror'] as const;
