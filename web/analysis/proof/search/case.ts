/** What the search knows on a path, and within one case of a case analysis. */
import type { Context } from '../trusted/checker';
import { type Polynomial, type Variable, variablesOf } from '../trusted/polynomial';
import type { Equation, Fact, Literal, SystemView } from '../trusted/system';
import type { Cone, Solution } from './cone';
import type { Samples } from './samples';

/** A lemma that gives the value of a digit. */
export interface Settled {
  /** It holds where the digit's instruction runs. */
  value: Polynomial;
  /** The lemma, unless the context knows the value as a constant. */
  fact?: Fact;
  /** How it was shown: the oldest instruction that was needed, and the number of cases. */
  oldestPc: number;
  cases: number;
  /** If one bound showed that a carry is 0, the number that ends in its byte stays 2^−margin below overflowing. */
  margin?: number;
}

export interface Knowledge {
  system: SystemView;
  samples: Samples;
  cone: Cone;
  settled: Map<Variable, Settled>;
  /** What a long derivation from an equation came to, such as that some bytes are the product of two numbers. */
  summaries: Map<Equation, Fact>;
  /** Weights are fixed-point numbers with this many bits after the point, so that they are exact. */
  precision: bigint;
  /** A short search uses at most this many equations. */
  shortReach: number;
  /** Lemmas that a proof may not need are sought with as much effort as the others. */
  isThorough: boolean;
  /** A sample breaks the claim, so lemmas only serve to tell the sound carries from the lost one. */
  isRefuted: boolean;
  /** How many terms all derivations have changed. It measures effort alike on every machine. */
  work: number;
  /** Throws if the time or the memory has run out. */
  checkLimits(): void;
}

export class Case {
  /**
   * @param samples those that meet the assumptions
   * @param unlikely the first assumed bit that left no sample
   */
  constructor(
    readonly knowledge: Knowledge,
    readonly context: Context,
    readonly samples: readonly number[],
    readonly assumed: readonly Variable[],
    readonly unlikely?: Variable,
  ) {}

  assume([bit, value]: Literal): Case {
    const values = this.knowledge.samples.of(bit);
    const samples = this.samples.filter((sample) => values[sample] === value);
    const unlikely = this.unlikely ?? (samples.length === 0 ? bit : undefined);
    return new Case(
      this.knowledge,
      this.context.assume(bit, value),
      samples,
      [...this.assumed, bit],
      unlikely,
    );
  }

  isFixed(variable: Variable): boolean {
    return this.context.valueOf(variable) !== undefined;
  }

  solutionOf(key: Variable | Equation): Solution | undefined {
    const solution = this.knowledge.cone.solutionOf(key);
    return solution && !this.isFixed(solution.carry) ? solution : undefined;
  }

  /** The digit is neither fixed, nor given by a lemma or by a number in unary. */
  isFree(variable: Variable): boolean {
    return !this.isFixed(variable) && !this.knowledge.settled.has(variable) && !this.solutionOf(variable);
  }

  /** The bits of an equation on which a split could help. */
  controlsIn({ expression, digits }: Equation): Variable[] {
    const { cone, system, settled, isThorough } = this.knowledge;
    const bits = variablesOf(expression);
    for (const digit of digits) {
      const value = this.solutionOf(digit)?.value ?? settled.get(digit)?.value;
      bits.push(...(value ? variablesOf(value) : [digit]));
    }
    return bits.filter((bit) => {
      if (!bit.isBit || (cone.isLocal(bit) && !isThorough) || !this.isFree(bit)) return false;
      const kind = system.definitionOf(bit)?.kind;
      return (
        kind === 'unary' ||
        (isThorough && kind === 'sum' && !cone.isLive(bit)) ||
        (kind !== 'name' && cone.isControl(bit))
      );
    });
  }

  /** The same case, in which the search sees only the equations of another cone. */
  restrictedTo(cone: Cone): Case {
    return new Case({ ...this.knowledge, cone }, this.context, this.samples, this.assumed, this.unlikely);
  }

  /** The values that a variable takes on the samples of this case. */
  observed(variable: Variable): Set<number> {
    const values = this.knowledge.samples.of(variable);
    return new Set(this.samples.map((sample) => values[sample]));
  }
}
