/**
 * The equations of a symbolic execution. Each defines new variables, its digits, as functions of earlier ones. So
 * every equation holds on every input, whichever path that input takes.
 */
import { range } from '../../../lib/collections';
import { combine, exactly, minus, type Polynomial, polynomialOf, type Range, Variable } from './polynomial';

/** A polynomial that is 0. */
export interface Fact {
  readonly polynomial: Polynomial;
}

/** A bit, and the value that it is assumed to have. */
export type Literal = readonly [bit: Variable, value: number];

/** The instruction that is running, and the branches whose arms it is in. No proof depends on this being right. */
export interface Origin {
  pc: number;
  guard: readonly Literal[];
}

/** expression = Σ weights[i]·digits[i] */
export interface Equation extends Fact, Origin {
  /**
   * `sum` and `product` split a number into its low byte and what lies above, `bits` and `input` into bits and bytes.
   * `unary` writes it in unary, and `name` gives it a name.
   */
  readonly kind: 'sum' | 'product' | 'bits' | 'input' | 'unary' | 'name';
  readonly index: number;
  readonly expression: Polynomial;
  /** The least significant comes first. */
  readonly digits: readonly Variable[];
  readonly weights: readonly bigint[];
}

export interface Digit {
  weight: bigint | number;
  lo: bigint | number;
  hi: bigint | number;
}

function keyOf(kind: string, expression: Polynomial, digits: readonly Digit[]): string {
  let key = kind;
  for (const { weight, lo, hi } of digits) key += `,${weight}:${lo}:${hi}`;
  const terms: string[] = [];
  expression.forEach((coefficient, { factors }) =>
    terms.push(factors.reduce((term, { id }) => `${term}*${id}`, `${coefficient}`)),
  );
  return `${key};${terms.sort().join()}`;
}

/** What the search may do with the system: read it. */
export interface SystemView {
  readonly variables: readonly Variable[];
  readonly equations: readonly Equation[];
  readonly solved: ReadonlyMap<Variable, { equation: Equation; value: Polynomial }>;
  definitionOf(variable: Variable): Equation | undefined;
}

export class System implements SystemView {
  readonly variables: Variable[] = [];
  readonly equations: Equation[] = [];
  origin: Origin = { pc: 0, guard: [] };
  /** A carry in a number that was written in unary can be solved for, and later expressions use that solution. */
  readonly solved = new Map<Variable, { equation: Equation; value: Polynomial }>();
  /** The outcomes of the forks that lead to the running path. No proof depends on this being right either. */
  path: readonly Literal[] = [];
  private readonly definitions: (Equation | undefined)[] = [];
  private readonly byKey = new Map<string, { equation: Equation; branches: Literal[] }>();

  /** A variable that may have any value in the range. */
  free(lo: bigint | number, hi: bigint | number): Variable {
    const variable = new Variable(this.variables.length, BigInt(lo), BigInt(hi));
    this.variables.push(variable);
    this.definitions.push(undefined);
    return variable;
  }

  definitionOf({ id }: Variable): Equation | undefined {
    return this.definitions[id];
  }

  has(fact: Fact): boolean {
    return this.equations[(fact as Equation).index] === fact;
  }

  /**
   * The caller must make sure that each value of the expression can be written with these digits, in only one way.
   * An expression that was split in this way before keeps its digits, unless that was in another arm of a branch.
   */
  define(kind: Equation['kind'], expression: Polynomial, shape: readonly Digit[]): Equation {
    const key = keyOf(kind, expression, shape);
    const known = this.byKey.get(key);
    const { pc, guard } = this.origin;
    const branches = [...this.path, ...guard];
    if (known?.branches.every((literal, i) => literal === branches[i])) return known.equation;
    const digits = shape.map(({ lo, hi }) => this.free(lo, hi));
    const weights = shape.map(({ weight }) => BigInt(weight));
    const polynomial = new Map(expression);
    digits.forEach(({ monomial }, i) => polynomial.set(monomial, -weights[i]));
    const equation = {
      kind,
      index: this.equations.length,
      expression,
      digits,
      weights,
      polynomial,
      pc,
      guard,
    };
    this.equations.push(equation);
    this.byKey.set(key, { equation, branches });
    for (const { id } of digits) this.definitions[id] = equation;
    return equation;
  }

  name(expression: Polynomial, lo: number, hi: number): Variable {
    return this.define('name', expression, [{ weight: 1, lo, hi }]).digits[0];
  }

  /** Writes an expression that lies in [0, most] as a sum of bits, of which the set ones come first. */
  inUnary(expression: Polynomial, most: number): readonly Variable[] {
    const shape = range(most).map(() => ({ weight: 1, lo: 0, hi: 1 }));
    const equation = this.define('unary', expression, shape);
    const { digits } = equation;
    digits.forEach((digit, i) => {
      digit.unary = digits;
      digit.implies = (value): [Variable, Range][] =>
        (value ? digits.slice(0, i) : digits.slice(i + 1)).map((other) => [other, exactly(value)]);
    });
    this.solveForCarry(equation);
    return digits;
  }

  /** The same value, without the carries that have been solved for. */
  withoutSolved(polynomial: Polynomial): Polynomial {
    if (this.solved.size === 0) return polynomial;
    for (const [{ factors }, coefficient] of polynomial) {
      const solution = factors.length === 1 ? this.solved.get(factors[0]) : undefined;
      if (!solution) continue;
      const change = minus(solution.value, polynomialOf(factors[0]));
      return this.withoutSolved(combine([1, polynomial], [coefficient, change]));
    }
    return polynomial;
  }

  private solveForCarry(equation: Equation): void {
    const { expression, polynomial } = equation;
    const terms = [...expression.keys()].filter(({ rest }) => rest);
    if (terms.some(({ factors }) => factors.length > 1)) return;
    const carry = terms
      .map(({ factors }) => factors[0])
      .filter((variable) => this.definitionOf(variable)?.kind !== 'unary')
      .sort((a, b) => b.id - a.id)
      .at(0);
    if (!carry?.isBit || this.definitionOf(carry)?.kind !== 'sum' || this.solved.has(carry)) return;
    const sign = expression.get(carry.monomial) ?? 0n;
    if (sign * sign !== 1n) return;
    this.solved.set(carry, { equation, value: combine([1, polynomialOf(carry)], [-sign, polynomial]) });
  }
}
