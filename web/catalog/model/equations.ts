/** A field operation acts on values, but its code acts on their stored forms v·2^shift. */
import type { Kernel, Operation } from './kernel';

const FORMULAS: Partial<Record<Operation, { formula: string; factors: string[] }>> = {
  mul: { formula: 'a·b', factors: ['a', 'b'] },
  sqr: { formula: 'a²', factors: ['a', 'a'] },
  encode: { formula: 'a', factors: ['a'] },
  decode: { formula: 'a', factors: ['a'] },
};

/** The kernel's equation on values. `stored` is what it makes of the stored forms, if that has another factor. */
export function equationsOf({ operation, equation, inputs, outputs }: Kernel): {
  values: string;
  stored?: string;
} {
  const product = FORMULAS[operation];
  if (!product) return { values: equation };
  const shiftOf = (name: string): number => inputs.find((input) => input.name === name)?.shift ?? 0;
  const exponent = product.factors.reduce((rest, name) => rest - shiftOf(name), outputs[0].shift);
  if (exponent === 0) return { values: equation };
  const stored = `${product.formula}·2^${exponent}`.replace('-', '−');
  // The catalogue states some equations on stored forms, as their papers and C headers do.
  return { values: equation.replace(stored, product.formula), stored };
}
