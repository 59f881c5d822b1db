/** Choosing a modulus p = u·2^(bits − 16) + 1 for the rolled library. */
import type { OpfParams } from '../../../../avr-src/curves/curve';
import type { Refusal } from '../../model/operand';

// The layers above the catalogue may not import avr-src, so they get these here.
export type { OpfParams };
export { modulusText } from '../../../../avr-src/curves/opf';

export const RANGES = {
  bits: { least: 64, most: 2048, step: 32 },
  u: { least: 2 ** 15, most: 2 ** 16 - 1, step: 1 },
} satisfies Record<keyof OpfParams, object>;

/** The OPF paper's example. Links leave it out, so it never changes. */
export const DEFAULT_PARAMS: OpfParams = { bits: 160, u: 65356 };

export const LENGTHS: readonly number[] = Array.from(
  { length: (RANGES.bits.most - RANGES.bits.least) / RANGES.bits.step + 1 },
  (_, i) => RANGES.bits.least + i * RANGES.bits.step,
);

export function paramProblem(name: keyof OpfParams, value: number): Refusal | undefined {
  const { least, most, step } = RANGES[name];
  if (value >= least && value <= most && value % step === 0) return undefined;
  const kind = step === 1 ? 'a whole number' : `a multiple of ${step}`;
  return { input: name, message: `${name} must be ${kind} from ${least} to ${most}` };
}
