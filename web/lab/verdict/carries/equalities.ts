/** Finds where a call tests several bytes for being 0. Almost no input passes such a test, so a fault can hide behind it. */
import { type Equality, isConstant, STEP, stepOf, type Wire } from './tape';

/** A test of more bytes than this is not followed, so that a long chain of ORs takes no quadratic time. */
const MOST_BYTES = 256;

export class Equalities {
  /** The bytes whose being 0 the Z flag now shows. */
  private behindZero: Wire[] = [];
  private readonly tests: Omit<Equality, 'nth'>[] = [];
  /** By its result, each OR whose result no other OR has taken in. */
  private readonly gathered = new Map<Wire, Omit<Equality, 'nth'>>();

  constructor(private readonly steps: readonly number[]) {}

  get all(): Equality[] {
    const counts = new Map<number, number>();
    return [...this.tests, ...this.gathered.values()].map(({ pc, wires }) => {
      const nth = counts.get(pc) ?? 0;
      counts.set(pc, nth + 1);
      return { pc, nth, wires: this.leavesOf(wires) };
    });
  }

  /** An instruction has set Z by its results, which are 0 if they are fixed. It may have kept a Z that was clear. */
  noteZero(isKept: boolean, low: Wire, high: Wire): void {
    const earlier = isKept ? this.behindZero.slice(-MOST_BYTES) : [];
    this.behindZero = low ? [...earlier, low, high] : earlier;
  }

  noteTest(pc: number, wires = this.behindZero): void {
    if (wires.length > 0) this.tests.push({ pc, wires });
  }

  noteOr(pc: number, result: Wire, x: Wire, y: Wire): void {
    if (isConstant(x) || isConstant(y) || x === y) return;
    this.gathered.delete(x);
    this.gathered.delete(y);
    this.gathered.set(result, { pc, wires: [x, y] });
  }

  private leavesOf(roots: readonly Wire[]): Wire[] {
    const wires = new Set(roots);
    for (const wire of wires) {
      const at = 4 * stepOf(wire);
      if (this.steps[at] !== STEP.or || wires.size > MOST_BYTES) continue;
      wires.add(this.steps[at + 1]).add(this.steps[at + 2]);
    }
    return [...wires].filter((wire) => this.steps[4 * stepOf(wire)] !== STEP.or);
  }
}
