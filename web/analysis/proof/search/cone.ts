/** The equations on which some variables depend, and how each variable is used in them. */
import { abs } from '../../../lib/bigint';
import { type Polynomial, type Variable, variablesOf } from '../trusted/polynomial';
import type { Equation, SystemView } from '../trusted/system';

/** A carry of which a number in unary has taken the place. */
export interface Solution {
  carry: Variable;
  /** The equation that writes the number in unary. */
  equation: Equation;
  value: Polynomial;
}

/** The next sum of a chain is at most this many equations on. */
const CHAIN_GAP = 4;

/** So many bits in one expression are a shifted byte or a count of carries, and go wherever that number goes. */
const BITS_OF_A_NUMBER = 4;

export class Cone {
  /** In the order of execution. */
  readonly equations: Equation[];
  /** By position: whether the equation has a carry or a top bit that is a control, or a low byte that is tested for 0. */
  readonly isTest: Uint8Array;
  private readonly positions = new Map<Equation, number>();
  private readonly live = new Set<Variable>();
  private readonly controls = new Set<Variable>();
  private readonly tested = new Set<Variable>();
  private readonly links = new Map<Variable, Equation[]>();
  private readonly farReaching = new Set<Variable>();
  /** The last equation that uses each bit. */
  private readonly users = new Map<Variable, Equation | undefined>();
  /** By the carry, and by the equation in unary. */
  private readonly solutions = new Map<Variable | Equation, Solution>();

  /**
   * @param conditions the bits on which the path has branched
   * @param isGiven whether to take a variable as an input, and leave its equation out
   */
  constructor(
    private readonly system: SystemView,
    roots: readonly Variable[],
    conditions: readonly Variable[],
    isGiven: (variable: Variable) => boolean = () => false,
  ) {
    const equations = new Set<Equation>();
    for (const root of [...roots, ...conditions]) this.live.add(root);
    for (const variable of this.live) {
      const equation = system.definitionOf(variable);
      if (!equation || equations.has(equation) || isGiven(variable)) continue;
      equations.add(equation);
      for (const { factors } of equation.expression.keys())
        for (const factor of factors) this.live.add(factor);
    }
    this.equations = [...equations].sort((a, b) => a.index - b.index);
    this.equations.forEach((equation, position) => this.positions.set(equation, position));
    for (const [carry, solution] of system.solved) {
      if (!equations.has(solution.equation)) continue;
      for (const key of [carry, solution.equation]) this.solutions.set(key, { carry, ...solution });
    }
    for (const equation of this.equations) this.noteUses(equation);
    for (const condition of conditions)
      for (const set of [this.controls, this.farReaching]) set.add(condition);
    this.isTest = Uint8Array.from(this.equations, ({ kind, digits }) => {
      const top = digits[digits.length - 1];
      const isDecisive = this.isControl(top) || this.solutions.has(top) || this.tested.has(digits[0]);
      return Number(isDecisive && (kind === 'sum' || kind === 'bits'));
    });
  }

  get variables(): Variable[] {
    return [...this.live];
  }

  /** Whether anything uses the variable. A carry that nothing uses is dropped. */
  isLive(variable: Variable): boolean {
    return this.live.has(variable);
  }

  /** A control is a bit that serves as a mask, a sign or a condition, rather than as the carry into one sum. */
  isControl(variable: Variable): boolean {
    return this.controls.has(variable);
  }

  /** Whether a dropped carry may be explained by this bit. */
  canExplain(bit: Variable): boolean {
    return bit.unary.length > 1 || this.isControl(bit) || !this.isLive(bit);
  }

  /** Whether the bit only carries from one byte of a number into the next. */
  isCarryIn(bit: Variable): boolean {
    const [from, to] = [this.system.definitionOf(bit), this.users.get(bit)];
    const isBetweenSums = from?.kind === 'sum' && to?.kind === 'sum' && !this.isControl(bit);
    return isBetweenSums && to.index - from.index <= CHAIN_GAP;
  }

  /** Whether the bit only passes a signed carry on to the next few sums, as C code does. A split on it seldom helps. */
  isLocal({ unary }: Variable): boolean {
    return !unary.some((bit) => this.farReaching.has(bit));
  }

  /** The equations in which only bits occur, this one among them. */
  linksOf(bit: Variable): readonly Equation[] {
    return this.links.get(bit) ?? [];
  }

  solutionOf(key: Variable | Equation): Solution | undefined {
    return this.solutions.get(key);
  }

  positionOf(equation: Equation | undefined): number | undefined {
    return equation && this.positions.get(equation);
  }

  private noteUses(equation: Equation): void {
    const { system, users } = this;
    const { kind, digits, expression, index } = equation;
    const [byte] = kind === 'sum' ? (digits[1].implies?.(1).at(0) ?? []) : [];
    if (byte) this.tested.add(byte);
    const variables = variablesOf(expression);
    const bits = variables.filter(({ isBit }) => isBit);
    if (bits.length === 0) return;
    if (digits[0].isBit && bits.length === variables.length)
      for (const bit of new Set([...bits, ...digits])) this.links.set(bit, [...this.linksOf(bit), equation]);

    const solution = this.solutionOf(equation);
    const user = solution ? system.definitionOf(solution.carry) : equation;
    const isLogic = kind === 'name' && digits[0].isBit;
    const isNumber =
      bits.length >= BITS_OF_A_NUMBER && new Set(bits.map(({ unary }) => unary)).size >= BITS_OF_A_NUMBER;
    expression.forEach((coefficient, { factors }) => {
      const size = abs(coefficient);
      const isMultiplied = isLogic || factors.length > 1;
      for (const bit of factors) {
        if (!bit.isBit || bit === solution?.carry) continue;
        const definition = system.definitionOf(bit);
        const isData = (isNumber || isLogic) && definition?.kind === 'bits';
        const isScaled = isNumber ? size % 255n === 0n : !isLogic && size !== 1n;
        const isShared = !isNumber && (users.get(bit) ?? user) !== user;
        if (isScaled || (!isData && (isShared || isMultiplied))) this.controls.add(bit);
        const isFar = index - (definition?.index ?? 0) > 2 * CHAIN_GAP;
        if (isFar || isMultiplied || (size !== 1n && size !== 255n)) this.farReaching.add(bit);
        users.set(bit, user);
      }
    });
  }
}
