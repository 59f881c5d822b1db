/** The equations on which some variables depend, and how each variable is used in them. */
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
    this.findControls(conditions);
    for (const equation of this.equations) {
      const variables = equation.digits[0].isBit ? variablesOf(equation.polynomial) : [];
      if (variables.every(({ isBit }) => isBit))
        for (const bit of new Set(variables)) this.links.set(bit, [...this.linksOf(bit), equation]);
    }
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

  private findControls(conditions: readonly Variable[]): void {
    const { users } = this;
    for (const equation of this.equations) {
      const [byte] = equation.digits.at(-1)?.implies?.(1).at(0) ?? [];
      if (byte) this.tested.add(byte);
      const solution = this.solutionOf(equation);
      const user = solution ? this.system.definitionOf(solution.carry) : equation;
      const isChoice = equation.kind === 'name' && equation.digits[0].isBit;
      const bits = variablesOf(equation.expression).filter(({ isBit }) => isBit);
      const isNumber = new Set(bits.map(({ unary }) => unary)).size >= BITS_OF_A_NUMBER;
      for (const [{ factors }, coefficient] of equation.expression) {
        for (const bit of factors) {
          if (!bit.isBit || bit === solution?.carry) continue;
          const isData = (isNumber || isChoice) && this.system.definitionOf(bit)?.kind === 'bits';
          const isScaled = isNumber
            ? coefficient % 255n === 0n
            : !isChoice && coefficient * coefficient !== 1n;
          const isShared = !isNumber && !isData && (users.get(bit) ?? user) !== user;
          if (isScaled || isShared || (!isData && (isChoice || factors.length > 1))) this.controls.add(bit);
          const distance = equation.index - (this.system.definitionOf(bit)?.index ?? 0);
          const isSign = [1n, 255n].includes(coefficient < 0n ? -coefficient : coefficient);
          if (!isSign || isChoice || factors.length > 1 || distance > 2 * CHAIN_GAP)
            this.farReaching.add(bit);
          users.set(bit, user);
        }
      }
    }
    for (const condition of conditions)
      for (const set of [this.controls, this.farReaching]) set.add(condition);
  }
}
