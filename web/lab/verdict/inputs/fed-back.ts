/** A kernel whose description states no range for its inputs must accept whatever it can return. */
import { fieldOf } from '../../../catalog/model/curves';
import { refusalOf } from '../../../catalog/model/domain';
import type { Kernel } from '../../../catalog/model/kernel';
import type { Operand, Values } from '../../../catalog/model/operand';
import { takesRanges } from '../../../catalog/user/ranges';
import { bitLength } from '../../../lib/bigint';
import type { Case } from '../cases';
import { aimedAt } from './aim';
import { carryCases, edgesOf } from './generated';
import { Patterns } from './patterns';

/** So many of the largest results are kept, and so many of the latest. */
const KEPT = { largest: 8, latest: 64 };

/** The inputs that have the form of the result, so that a caller may pass a result on to them. */
function fedInputsOf(kernel: Kernel): Operand[] {
  const result = kernel.outputs.find(({ role }) => role === 'element');
  if (kernel.inputsBelow || !result || !takesRanges(kernel)) return [];
  return kernel.inputs.filter(
    ({ role, shift, reduced }) => role === 'element' && !reduced && shift === result.shift,
  );
}

/** Collects the results that are not below p, and gives them back. It never makes up an input that is not below p. */
export class FedBack {
  private readonly fed: Operand[];
  private largest: bigint[] = [];
  private latest: bigint[] = [];

  constructor(private readonly kernel: Kernel) {
    this.fed = fedInputsOf(kernel);
  }

  /** Takes note of the stored outputs of a call that was right. */
  note(outputs: Values): void {
    for (const { name, role } of this.fed.length > 0 ? this.kernel.outputs : []) {
      const value = outputs[name];
      if (role !== 'element' || value < fieldOf(this.kernel).p || this.latest.includes(value)) continue;
      this.latest = [value, ...this.latest].slice(0, KEPT.latest);
      const all = [...new Set([value, ...this.largest])];
      this.largest = all.sort((a, b) => (a < b ? 1 : -1)).slice(0, KEPT.largest);
    }
  }

  /** Takes turns to aim at a large result, and to give one back. */
  *cases(seed: number): Generator<Case> {
    const { kernel, fed } = this;
    if (fed.length === 0) return;
    const { p, bytes } = fieldOf(kernel);
    const patterns = new Patterns(seed);
    const edges = edgesOf(kernel, fed[0]);
    const returned = (): bigint =>
      patterns.pick(patterns.pick([this.largest.slice(0, 1), this.largest, this.latest]));
    for (const one of carryCases(kernel, patterns)) {
      const top = patterns.pick([1n << BigInt(8 * bytes), 1n << BigInt(bitLength(p)), 2n * p]);
      const target = patterns.pick([
        top - 1n - BigInt(patterns.below(4)),
        p + (patterns.runs()(bytes) % (top - p)),
      ]);
      const isFeeding = this.largest.length > 0 && patterns.below(4) > 0;
      const inputs = { ...one.inputs };
      const first = patterns.pick(fed);
      for (const operand of isFeeding ? fed : [])
        inputs[operand.name] =
          operand === first
            ? returned()
            : patterns.pick([returned(), returned(), patterns.pick(edges), inputs[operand.name]]);
      const drawn: Case = { ...one, inputs, kind: isFeeding ? 'fed-back' : one.kind };
      const aimed = !isFeeding || (fed.length > 1 && first.name === 'a' && patterns.below(3) === 0);
      const made = aimed ? aimedAt(kernel, drawn, target) : drawn;
      if (!refusalOf(kernel, made.inputs, made.raw)) yield made;
    }
  }
}
