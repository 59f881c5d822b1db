/** The equations on which some variables depend, and how each variable is used in them. */
import { type Polynomial, type Variable, variablesOf } from '../trusted/polynomial';
import type { Equation, System } from '../trusted/system';

/** A carry of which a number in unary has taken the place. */
export interface Solution {
  carry: Variable;
  /** The equation that writes the number in unary. */
  equation: Equation;
  value: Polynomial;
}

export class Cone {
  /** In the order of execution. */
  readonly equations: Equation[];
  private readonly positions = new Map<Equation, number>();
  private readonly live = new Set<Variable>();
  private readonly controls = new Set<Variable>();
  /** By the carry, and by the equation in unary. */
  private readonly solutions = new Map<Variable | Equation, Solution>();

  /** @param conditions the bits on which the path has branched */
  constructor(
    private readonly system: System,
    roots: readonly Variable[],
    conditions: readonly Variable[],
  ) {
    const equations = new Set<Equation>();
    for (const root of [...roots, ...conditions]) this.live.add(root);
    for (const variable of this.live) {
      const equation = system.definitionOf(variable);
      if (!equation || equations.has(equation)) continue;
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
  }

  /** Whether anything uses the variable. A carry that nothing uses is dropped. */
  isLive(variable: Variable): boolean {
    return this.live.has(variable);
  }

  /** A control is a bit that serves as a mask, a sign or a condition, rather than as the carry into one sum. */
  isControl(variable: Variable): boolean {
    return this.controls.has(variable);
  }

  solutionOf(key: Variable | Equation): Solution | undefined {
    return this.solutions.get(key);
  }

  positionOf(equation: Equation | undefined): number | undefined {
    return equation && this.positions.get(equation);
  }

  private findControls(conditions: readonly Variable[]): void {
    const users = new Map<Variable, Equation | undefined>();
    for (const equation of this.equations) {
      const solution = this.solutionOf(equation);
      const user = solution ? this.system.definitionOf(solution.carry) : equation;
      const isChoice = equation.kind === 'name' && equation.digits[0].isBit;
      for (const variable of variablesOf(equation.expression)) {
        if (!variable.isBit || variable === solution?.carry) continue;
        if (isChoice || (users.get(variable) ?? user) !== user) this.controls.add(variable);
        users.set(variable, user);
      }
      for (const { factors } of equation.expression.keys())
        if (factors.length > 1) for (const factor of factors) if (factor.isBit) this.controls.add(factor);
    }
    for (const condition of conditions) this.controls.add(condition);
  }
}
