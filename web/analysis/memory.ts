/** RAM by name. */
import { RAM_END } from '../avr/chip';
import type { Kernel } from '../catalog/kernel';
import { addressOf } from '../run/call';
import type { Call } from '../run/record';
import type { Run } from '../run/run';
import { callsAt, kernelOf } from './calls';

export interface Region {
  name: string;
  /** What it is, in a few words. */
  role: string;
  address: number;
  size: number;
}

const SCRATCH = 'scratch.';

function operandsOf(kernel: Kernel, { pointers }: Call): Region[] {
  const regions = (operands: Kernel['inputs'], role: string): Region[] =>
    operands.map((operand) => ({
      name: operand.name,
      role,
      address: addressOf(operand, pointers),
      size: operand.size,
    }));
  return [...regions(kernel.inputs, 'input'), ...regions(kernel.outputs, 'output')];
}

function staticsOf({ program, kernel }: Run): Region[] {
  const { bytes } = kernel.curve;
  const first = [kernel.ladder?.registers, ...['L', 'H', 'M', 'T', 'Z'].map((name) => SCRATCH + name)];
  const rank = (name: string): number => (first.includes(name) ? first.indexOf(name) : first.length);
  return program.parts.objects
    .toSorted((a, b) => rank(a.name) - rank(b.name))
    .flatMap(({ name, address, size }): Region[] => {
      if (name.startsWith(SCRATCH))
        return [{ name: name.slice(SCRATCH.length), role: 'scratch', address, size }];
      if (!kernel.ladder) return [];
      if (name !== kernel.ladder.registers) return [{ name, role: 'static', address, size }];
      const coordinates = ['R0.X', 'R0.Y', 'R1.X', 'R1.Y'];
      return coordinates.map((part, i) => ({
        name: part,
        role: 'ladder',
        address: address + i * bytes,
        size: bytes,
      }));
    });
}

/** The operands of the innermost kernel under way, then static data, the run's own operands and the stack. */
export function regionsAt(run: Run, cycle: number, sp: number): Region[] {
  const known = callsAt(run, cycle).flatMap((call) => {
    const kernel = kernelOf(run, call);
    return kernel ? [operandsOf(kernel, call)] : [];
  });
  const outer =
    known.length > 1 ? known[0].map((region) => ({ ...region, role: `${region.role} of the run` })) : [];
  const stack =
    sp + 1 < RAM_END
      ? [{ name: 'stack', role: 'newest first', address: sp + 1, size: RAM_END - sp - 1 }]
      : [];
  return [...known[known.length - 1], ...staticsOf(run), ...outer, ...stack];
}
