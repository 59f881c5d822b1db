/** Counts what an attempt at a proof spends, and ends it at a limit. */
import { count, several } from '../../lib/format';
import type { Findings } from './findings';
import { PROOF_LIMITS } from './limits';
import type { SystemView } from './trusted/system';

export class LimitReached extends Error {}

export class OutOfTime extends LimitReached {}

/** Time and memory are looked at once in this many instructions, and memory once in this many milliseconds. */
const INSTRUCTIONS_PER_CHECK = 4096;
const MILLISECONDS_PER_COUNT = 100;

export class Budget {
  readonly size: Findings['size'] = { instructions: 0, equations: 0, lemmas: 0, paths: 1 };
  private readonly deadline: number;
  private nextCount = 0;

  constructor(private readonly seconds: number) {
    this.deadline = performance.now() + 1000 * seconds;
  }

  /** Each strategy has the limits on size to itself. The time is shared. */
  restart(): void {
    Object.assign(this.size, { instructions: 0, equations: 0, lemmas: 0, paths: 1 });
  }

  spendInstruction(system: SystemView): void {
    this.size.equations = system.equations.length;
    this.within(++this.size.instructions, 'instructions');
    this.within(this.size.equations, 'equations');
    if (this.size.instructions % INSTRUCTIONS_PER_CHECK === 0) this.check(system);
  }

  spendPath(): void {
    this.within(++this.size.paths, 'paths');
  }

  check({ variables }: SystemView): void {
    const now = performance.now();
    if (now > this.deadline)
      throw new OutOfTime(`The proof reached its limit of ${several(this.seconds, 'second')}.`);
    if (now < this.nextCount) return;
    this.nextCount = now + MILLISECONDS_PER_COUNT;
    this.within(
      variables.reduce((sum, { products }) => sum + (products?.size ?? 0), 0),
      'monomials',
    );
  }

  private within(spent: number, limit: keyof typeof PROOF_LIMITS): void {
    if (spent > PROOF_LIMITS[limit])
      throw new LimitReached(`The proof reached its limit of ${count(PROOF_LIMITS[limit])} ${limit}.`);
  }
}
