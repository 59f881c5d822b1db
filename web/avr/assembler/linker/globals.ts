/** The symbols that units share: which definition each name stands for. */
import { type Problems, SourceError } from '../problems';
import type { Unit, Variable } from '../unit';
import { type Address, checkNesting, type ExpressionValue, isAddress, resolve } from '../values';

export class Globals {
  /** The unit whose definition of each name counts. */
  private readonly owners = new Map<string, Unit>();
  /** The symbols that the linker itself defines. */
  readonly provided = new Map<string, bigint>();

  /** A strong definition beats a variable of `.comm`, and that beats a weak one. Among weak ones, the first counts. */
  constructor(
    private readonly units: readonly Unit[],
    problems: Problems,
  ) {
    for (const unit of units)
      for (const [name, { line }] of unit.symbols)
        if (unit.globals.has(name) && !unit.weak.has(name))
          problems.at(line, () => this.addStrong(name, unit));
    this.allocateCommons(problems);
    for (const unit of units)
      for (const name of unit.weak)
        if (unit.symbols.has(name) && !this.owners.has(name)) this.owners.set(name, unit);
  }

  /** Another unit's definition is used instead of this one's weak symbol. */
  isReplaced(unit: Unit, name: string): boolean {
    return unit.weak.has(name) && this.owners.get(name) !== unit;
  }

  /** What a value of a unit comes to: a number, or an address in a section of any unit. */
  targetOf(unit: Unit, written: ExpressionValue, depth = 0): bigint | Address {
    checkNesting(depth);
    const value = resolve(written);
    if (!isAddress(value)) return value as bigint;
    const { base, offset, symbol = '' } = value;
    const own = this.isReplaced(unit, symbol) ? unit.symbols.get(symbol)?.value : undefined;
    if (own !== undefined && isAddress(own)) return this.find(unit, symbol, offset - own.offset, depth);
    return base.isExternal ? this.find(unit, base.name, offset, depth) : value;
  }

  private find(user: Unit, name: string, offset: bigint, depth: number): bigint | Address {
    const owner = this.owners.get(name);
    const value = owner?.symbols.get(name)?.value;
    if (owner && value !== undefined) {
      const target = this.targetOf(owner, value, depth + 1);
      return isAddress(target) ? { base: target.base, offset: target.offset + offset } : target + offset;
    }
    const provided = this.provided.get(name) ?? (user.weak.has(name) ? 0n : undefined);
    if (provided === undefined) throw new SourceError(this.whyUndefined(name));
    return provided + offset;
  }

  private whyUndefined(name: string): string {
    if (/^r\d+$/i.test(name)) return `a number is needed here, not the register ${name}`;
    const hidden = this.units.find((unit) => unit.symbols.has(name))?.symbols.get(name);
    if (hidden) return `${name} is not defined here, and ${hidden.line.file} does not make it .global`;
    return /^(__\w+[qhsd]i\d|__prologue_saves__|__epilogue_restores__|mem(cpy|set|move|cmp))$/.test(name)
      ? `${name} is not defined; to use the compiler’s libraries, link with avr-gcc and open the ELF file`
      : `${name} is not defined`;
  }

  private addStrong(name: string, unit: Unit): void {
    const earlier = this.owners.get(name)?.symbols.get(name)?.line;
    if (earlier)
      throw new SourceError(`${name} is defined already, in ${earlier.file}, line ${earlier.line}`);
    this.owners.set(name, unit);
  }

  /** A variable that several units declare is one variable, which lies with the unit that gives the largest size. */
  private allocateCommons(problems: Problems): void {
    const commons = new Map<string, { unit: Unit; variable: Variable }>();
    for (const unit of this.units)
      for (const [name, variable] of unit.variables) {
        if (variable.isLocal || this.owners.has(name)) continue;
        const old = commons.get(name);
        const larger = old && old.variable.size >= variable.size ? old : { unit, variable };
        const alignment = Math.max(variable.alignment, old?.variable.alignment ?? 1);
        commons.set(name, { ...larger, variable: { ...larger.variable, alignment } });
      }
    for (const [name, { unit, variable }] of commons) {
      problems.at(variable.line, () => unit.allocate(name, variable, 'COMMON'));
      this.owners.set(name, unit);
    }
  }
}
