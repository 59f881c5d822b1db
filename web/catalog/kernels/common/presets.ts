import type { Values } from '../../model/operand';
import type { Preset } from '../../model/specification';

/** A preset whose inputs are stored bytes. */
export const raw = (name: string, inputs: Values): Preset => ({ name, inputs, raw: true });

/** Presets that each change some of an example's inputs. */
export const variations = (example: Values, changes: Record<string, Values>): Preset[] =>
  Object.entries(changes).map(([name, change]) => ({ name, inputs: { ...example, ...change } }));

/** Presets for a `bits`-bit sum and difference that need zero, one and two masked corrections. */
export function correctionPresets(p: bigint, bits: bigint): Record<'add' | 'sub', Preset[]> {
  const ones = 2n ** bits - 1n;
  const none = raw('No correction', { a: p - 1n, b: 1n });
  return {
    add: [
      none,
      raw('One correction', { a: p - 1n, b: p - 1n }),
      raw('Two corrections', { a: ones, b: ones }),
    ],
    sub: [none, raw('One correction', { a: 0n, b: 1n }), raw('Two corrections', { a: 0n, b: ones })],
  };
}
