import { pointsOf } from './domain';
import type { Kernel, Values } from './kernel';
import { type Notation, parseNumber, parsePoint } from './notation';

/** What the text for one input sets: that input, or both coordinates if it is a whole point. */
export function parseInput(kernel: Kernel, name: string, text: string, notation: Notation = 'hex'): Values {
  const names = pointsOf(kernel).find((pair) => pair.includes(name));
  const point = names && parsePoint(text, kernel.family.bytes, notation);
  return point ? { [names[0]]: point.x, [names[1]]: point.y } : { [name]: parseNumber(text, notation) };
}
