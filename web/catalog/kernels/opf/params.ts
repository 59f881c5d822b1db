/** Choosing a modulus p = u·2^(bits − 16) + 1 for the rolled library. */
import type { OpfParams } from '../../../../avr-src/curves/curve';
import type { Refusal } from '../../model/operand';

// Re-exported because the layers above the catalogue may not import avr-src.
export type { OpfParams };
export { modulusText } from '../../../../avr-src/curves/opf';

export const RANGES = {
  bits: { min: 64, max: 2048, step: 32 },
  u: { min: 2 ** 15, max: 2 ** 16 - 1, step: 1 },
} satisfies Record<keyof OpfParams, object>;

/** The OPF paper's example. Links omit the default, so it must never change. */
export const DEFAULT_PARAMS: OpfParams = { bits: 160, u: 65356 };

export const LENGTHS: readonly number[] = Array.from(
  { length: (RANGES.bits.max - RANGES.bits.min) / RANGES.bits.step + 1 },
  (_, i) => RANGES.bits.min + i * RANGES.bits.step,
);

export function paramProblem(name: keyof OpfParams, value: number): Refusal | undefined {
  const { min, max, step } = RANGES[name];
  if (value >= min && value <= max && value % step === 0) return undefined;
  const kind = step === 1 ? 'a whole number' : `a multiple of ${step}`;
  return { input: name, message: `${name} must be ${kind} from ${min} to ${max}` };
}
