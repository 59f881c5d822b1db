/** A field operation acts on values, but its code acts on their stored forms v·2^shift. */
import { OPERATIONS } from '../operations/registry';
import type { Kernel } from './kernel';

/** The kernel's equation on values. `stored` is its formula on stored forms, where that has an extra power of 2. */
export function equationsOf({ operation, equation, inputs, outputs }: Kernel): {
  values: string;
  stored?: string;
} {
  const { factors, formula } = OPERATIONS[operation];
  if (!factors) return { values: equation };
  const shiftOf = (name: string): number => inputs.find((input) => input.name === name)?.shift ?? 0;
  const exponent = factors.reduce((rest, name) => rest - shiftOf(name), outputs[0].shift);
  if (exponent === 0) return { values: equation };
  const product = formula?.text ?? factors.join('·');
  const stored = `${product}·2^${exponent}`.replace('-', '−');
  // The catalogue states some equations on stored forms, as their papers and C headers do.
  return { values: equation.replace(stored, product), stored };
}
