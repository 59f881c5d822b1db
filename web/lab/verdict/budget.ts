/** How much the verdict may simulate. Time is counted in the chip's cycles, so a verdict is the same on any computer. */
import { DescriptionError } from '../../catalog/user/error';
import { count } from '../../lib/format';

export const DEFAULT_BUDGET = 80_000_000;
export const MAX_BUDGET = 100_000_000_000;

/** The share of the budget that each part of the verdict may spend. They add up to 1. */
const SHARES = {
  /** The generated inputs. */
  cases: 0.15,
  /** The kernel's own results as its inputs. */
  fedBack: 0.025,
  /** Tracking the carries, and searching for the rare ones. */
  carries: 0.375,
  overlaps: 0.015,
  /** The calls that take far longer than the example's. */
  slow: 0.075,
  /** Shrinking a failing input, and finding the instruction at fault. */
  shrinking: 0.075,
  blame: 0.03,
  /** The calls that are watched for the calling convention, and the search for unset values that matter. */
  convention: 0.005,
  unset: 0.23,
  /** The example, with its operands at other addresses. */
  addresses: 0.02,
};

/** Preparing and checking a call takes about as long as simulating this many cycles, so no call counts for less. */
export const LEAST_CALL_CYCLES = 6000;

/** The cycles that one part of the verdict may spend. It starts nothing new once they are gone. */
export class Allowance {
  spent = 0;

  /** @param deadline the value of `performance.now()` from which it counts as spent, whatever is left */
  constructor(
    readonly cycles: number,
    private readonly deadline = Infinity,
  ) {}

  get left(): number {
    return this.cycles - this.spent;
  }

  get isSpent(): boolean {
    return this.left <= 0 || (this.deadline < Infinity && performance.now() > this.deadline);
  }

  spend(cycles: number): void {
    this.spent += cycles;
  }
}

export type Budget = Record<keyof typeof SHARES, Allowance>;

export function divideBudget(cycles: number, deadline?: number): Budget {
  if (!Number.isInteger(cycles) || cycles < 1 || cycles > MAX_BUDGET)
    throw new DescriptionError(`the budget must be a whole number of cycles from 1 to ${count(MAX_BUDGET)}`);
  const parts = Object.entries(SHARES).map(([part, share]) => [
    part,
    new Allowance(share * cycles, deadline),
  ]);
  return Object.fromEntries(parts) as Budget;
}
