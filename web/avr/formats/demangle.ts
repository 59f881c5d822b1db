/**
 * Turns a C++ symbol back into its name, by section 5.1 of the Itanium C++ ABI. It reads namespaces, classes,
 * operators and templates over types and integers. Anything else, such as a lambda, is left as it is.
 */

export interface Demangled {
  /** As in `Field::mul`. */
  name: string;
  /** For a function, as in `(unsigned char*, int) const`. Empty for a variable. */
  parameters: string;
}

/** A type's text, in two parts. A `*` goes between them, as in `void (` and `)(int)`. */
type Type = [before: string, after: string];

const tableOf = (text: string): Map<string, string> =>
  new Map(text.split(/,\s+/).map((entry) => entry.split(/:(.*)/, 2) as [string, string]));

const BUILT_IN_TYPES = tableOf(`v:void, b:bool, c:char, a:signed char, h:unsigned char, s:short,
  t:unsigned short, i:int, j:unsigned int, l:long, m:unsigned long, x:long long, y:unsigned long long,
  f:float, d:double, e:long double, w:wchar_t, z:...`);

const OPERATORS = tableOf(`pl:+, mi:-, ml:*, dv:/, rm:%, an:&, or:|, eo:^, co:~, nt:!, ng:-, ps:+, de:*, ad:&,
  ls:<<, rs:>>, aS:=, pL:+=, mI:-=, mL:*=, dV:/=, rM:%=, aN:&=, oR:|=, eO:^=, lS:<<=, rS:>>=, eq:==, ne:!=,
  lt:<, gt:>, le:<=, ge:>=, aa:&&, oo:||, pp:++, mm:--, cl:(), ix:[], pt:->`);

const LITERAL_SUFFIXES = tableOf('i:, j:u, l:l, m:ul, x:ll, y:ull');
const POINTER_SIGNS = tableOf('P:*, R:&, O:&&');

/** Substitutions can double a name's length at each step, so a crafted one would fill the memory. */
const LONGEST_TEXT = 2000;
const MOST_PARAMETERS = 32;

class Unreadable extends Error {}

const textOf = ([before, after]: Type): string =>
  after ? `${before} ${after}`.replace(/(\([*&]+) /, '$1') : before;

const qualifiersOf = (code = ''): string =>
  (code.includes('K') ? ' const' : '') + (code.includes('V') ? ' volatile' : '');

class Parser {
  /** The names and types met so far, to which `S_`, `S0_` and so on refer. */
  private readonly seen: Type[] = [];
  /** The arguments of the function's own template, to which `T_`, `T0_` and so on refer. */
  private templateArguments: Type[] = [];
  private typeDepth = 0;
  /** Of a member function, as in ` const`. */
  private qualifiers = '';
  private isConstructor = false;

  constructor(private rest: string) {}

  symbol(): Demangled {
    const name = this.name();
    if (this.rest === '') return { name, parameters: '' };
    // Only a template's symbol has its return type.
    if (name.endsWith('>') && !/operator\W+$/.test(name) && !this.isConstructor) this.type();
    return { name, parameters: this.parameters(() => this.rest === '') + this.qualifiers };
  }

  private take(pattern: RegExp): string | undefined {
    const [found] = pattern.exec(this.rest) ?? [];
    this.rest = this.rest.slice(found?.length);
    return found;
  }

  private need<T>(value: T | undefined): T {
    if (value === undefined) throw new Unreadable();
    return value;
  }

  private remember(type: Type): Type {
    if (textOf(type).length > LONGEST_TEXT) throw new Unreadable();
    this.seen.push(type);
    return type;
  }

  /** Reads `_` as the first of a list, `0_` as the second, and so on in base 36. */
  private lookUp(list: readonly Type[]): Type {
    const digits = this.need(this.take(/^[\dA-Z]*_/)).slice(0, -1);
    return this.need(list.at(digits ? parseInt(digits, 36) + 1 : 0));
  }

  private name(): string {
    const isNested = this.take(/^N/) !== undefined;
    if (isNested && this.typeDepth === 0) this.qualifiers = qualifiersOf(this.take(/^V?K?/));
    let text = '';
    for (;;) {
      let isNew = true;
      if (text && this.take(/^I/)) text += (text.endsWith('<') ? ' ' : '') + this.templateList();
      else if (this.take(/^St/)) text = `std::${this.part('')}`;
      else if (this.take(/^S/)) [text, isNew] = [textOf(this.lookUp(this.seen)), false];
      else text += (text && '::') + this.part(text);
      const isOver = isNested ? this.take(/^E/) : !this.rest.startsWith('I');
      // A function's own name is no candidate for substitution.
      if (isNew && (!isOver || this.typeDepth > 0)) this.remember([text, '']);
      if (isOver) return text;
    }
  }

  /** One part of a name, within the class or namespace `scope`. */
  private part(scope: string): string {
    const length = this.take(/^L?\d+/)?.replace('L', '');
    if (length) {
      const name = this.need(this.take(new RegExp(`^.{${Math.min(Number(length), LONGEST_TEXT)}}`)));
      return name.startsWith('_GLOBAL__N') ? '(anonymous namespace)' : name;
    }
    const special = this.take(/^[CD]\d/);
    if (!special) return `operator${this.need(OPERATORS.get(this.need(this.take(/^../))))}`;
    this.isConstructor = true;
    return (special[0] === 'D' ? '~' : '') + this.need(scope.replace(/<.*>$/, '').split('::').at(-1));
  }

  private templateList(): string {
    const list: Type[] = [];
    while (!this.take(/^E/)) list.push(this.templateArgument());
    if (this.typeDepth === 0) this.templateArguments = list;
    return `<${list.map(textOf).join(', ')}>`.replace(/>>$/, '> >');
  }

  private templateArgument(): Type {
    if (this.take(/^L/)) return [this.literal(), ''];
    // Of all expressions, only a template's own parameter is read.
    if (!this.take(/^XT/)) return this.type();
    const value = this.lookUp(this.templateArguments);
    this.need(this.take(/^E/));
    return value;
  }

  private literal(): string {
    const suffix = LITERAL_SUFFIXES.get(this.rest[0]);
    const type = textOf(this.type());
    const value = this.need(this.take(/^n?\d+E/))
      .replace('n', '-')
      .slice(0, -1);
    if (type === 'bool') return `${value !== '0'}`;
    return suffix === undefined ? `(${type})${value}` : value + suffix;
  }

  private parameters(isOver: () => unknown): string {
    const types: string[] = [];
    while (!isOver()) if (types.push(textOf(this.type())) > MOST_PARAMETERS) throw new Unreadable();
    return `(${types.join(', ').replace(/^void$/, '')})`;
  }

  private type(): Type {
    const builtIn = BUILT_IN_TYPES.get(this.rest[0]);
    if (builtIn && this.take(/^./)) return [builtIn, ''];
    if (this.take(/^S(?=[\dA-Z]*_(?!I))/)) return this.lookUp(this.seen);
    this.typeDepth++;
    const type: Type = /^[NS\d]/.test(this.rest) ? [this.name(), ''] : this.remember(this.compoundType());
    this.typeDepth--;
    return type;
  }

  private compoundType(): Type {
    const code = this.need(this.take(/^(VK|[VKPROFT]|A\d*_)/));
    if (code === 'T') return this.lookUp(this.templateArguments);
    const [before, after] = this.type();
    if (code === 'F') return [before, this.parameters(() => this.take(/^E/)) + after];
    if (code[0] === 'A') return [before, `[${code.slice(1, -1)}]${after}`];
    const sign = POINTER_SIGNS.get(code);
    if (!sign) return [before + qualifiersOf(code), after];
    if (after === '' || after[0] === ')') return [before + sign, after];
    return [`${before} (${sign}`, after[0] === '[' ? `) ${after}` : `)${after}`];
  }
}

/** Undefined for a symbol that is not C++, or that cannot be read. */
export function demangle(symbol: string): Demangled | undefined {
  if (!symbol.startsWith('_Z')) return undefined;
  try {
    return new Parser(symbol.slice(2)).symbol();
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}
