/** Which statements are worth proving of a kernel, and how each reads. */
import { isField } from '../../catalog/model/curves';
import type { Kernel } from '../../catalog/model/kernel';
import type { Operand } from '../../catalog/model/operand';
import type { Term } from '../../catalog/operations/operation';
import { bitLength } from '../../lib/bigint';
import { limitOf, type Statement } from './trusted/statement';

/**
 * A built-in field kernel accepts any bytes. A user's that states no range must accept the elements below p, and whatever it can return. So any bound from
 * p up will do, if the results stay below it too. The widest comes first.
 */
export function statementsOf(kernel: Kernel, terms: readonly Term[]): Statement[] {
  const { family, inputs, inputsBelow, resultBelow } = kernel;
  const stated = { kernel, terms, inputsBelow, resultBelow };
  if (!kernel.build || !isField(family) || inputsBelow || !inputs.some(({ role }) => role === 'element'))
    return [stated];
  const { p, bytes } = family;
  const usual = resultBelow ? [resultBelow] : [2n * p, 1n << BigInt(bitLength(p))];
  const bounds = [...new Set([...usual, p])].filter((bound) => bound >= p && bound < 1n << BigInt(8 * bytes));
  return [
    stated,
    ...bounds.map((bound) => ({
      ...stated,
      inputsBelow: bound,
      resultBelow: resultBelow && resultBelow < bound ? resultBelow : bound,
    })),
  ];
}

function boundText({ family }: Kernel, limit: bigint): string {
  if ((limit & (limit - 1n)) === 0n) return limit === 2n ? '2' : `2^${bitLength(limit) - 1}`;
  if (isField(family) && limit % family.p === 0n) return limit === family.p ? 'p' : `${limit / family.p}p`;
  if (isField(family) && limit === (family.p - 1n) ** 2n + 1n) return '(p − 1)² + 1';
  return `0x${limit.toString(16)}`;
}

/** For example: "For all a and b below 2^256, r = a·b mod p, and r is below p." */
export function claimText({ kernel, inputsBelow, resultBelow }: Statement): string {
  const boundOf = (operand: Operand, below?: bigint): string =>
    boundText(kernel, limitOf(kernel, operand, below));
  const ranges = kernel.inputs.map((input, i, all) => {
    const [bound, next] = [input, all.at(i + 1)].map((one) => one && boundOf(one, inputsBelow));
    return bound === next ? input.name : `${input.name} below ${bound}`;
  });
  const promises = kernel.outputs
    .filter((output) => !output.isBit && limitOf(kernel, output, resultBelow) < 1n << BigInt(8 * output.size))
    .map((output) => `, and ${output.name} is below ${boundOf(output, resultBelow)}`);
  return `For all ${ranges.join(' and ')}, ${kernel.equation}${promises.join('')}.`;
}
