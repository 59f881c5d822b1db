/**
 * The small routines that compiled code calls beside the field kernels. Each takes the same time whatever its data,
 * so the passes of a ladder are all equally long. They use only the registers that a callee may change.
 */
import type { Curve } from '../../../catalog/model/curves';
import type { Kind } from '../../ir';
import { elements } from './elements';
import { INTEGERS } from './integers';
import { moves } from './moves';
import { functionLines, type Routines } from './parts';
import { scalars } from './scalars';

export function runtimeLines(symbols: Iterable<string>, curve: Curve, sizes: Record<Kind, number>): string[] {
  const routines: Routines = {
    ...moves('element', sizes.element),
    ...moves('integer', sizes.integer),
    ...moves('scalar', sizes.scalar),
    ...elements(curve),
    ...scalars(sizes.scalar),
    ...INTEGERS,
  };
  return [...symbols].sort().flatMap((symbol) => {
    const [purpose, code] = routines[symbol];
    return [
      '',
      `; ${symbol}: ${purpose}.`,
      ...functionLines(symbol, [...code.split('\n').slice(1), '    ret']),
    ];
  });
}
