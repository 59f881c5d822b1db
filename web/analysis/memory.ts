/** RAM by name. */
import { isDirectAccess } from '../avr/access';
import { RAM_END } from '../avr/chip';
import type { Kernel } from '../catalog/kernel';
import { addressOf } from '../run/call';
import type { Call } from '../run/record';
import type { Run } from '../run/run';
import { callsAt, kernelOf } from './calls';
import { executedInstructions } from './profile';
import { remember } from './remember';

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

/** The ladder's registers, and whatever else of the static data the run reads or writes by its address. */
const staticsOf = remember((run: Run): Region[] => {
  const { program, kernel } = run;
  const { bytes } = kernel.curve;
  const touched = executedInstructions(run)
    .filter(isDirectAccess)
    .map(({ k }) => k);
  const first = [kernel.ladder?.registers, ...['L', 'H', 'M', 'T', 'Z'].map((name) => SCRATCH + name)];
  const rank = (name: string): number => (first.includes(name) ? first.indexOf(name) : first.length);
  return program.parts.objects
    .toSorted((a, b) => rank(a.name) - rank(b.name))
    .flatMap(({ name, address, size }): Region[] => {
      if (name === kernel.ladder?.registers) {
        const coordinates = ['R0.X', 'R0.Y', 'R1.X', 'R1.Y'];
        return coordinates.map((part, i) => ({
          name: part,
          role: 'ladder',
          address: address + i * bytes,
          size: bytes,
        }));
      }
      if (!touched.some((k) => address <= k && k < address + size)) return [];
      const role = name.startsWith(SCRATCH) ? 'scratch' : 'static';
      return [{ name: name.replace(SCRATCH, ''), role, address, size }];
    });
});

/** The operands of the innermost kernel under way, then static data, the run's own operands and the stack. */
export function regionsAt(run: Run, cycle: number, sp: number): Region[] {
  const known = callsAt(run, cycle).flatMap((call) => {
    const kernel = kernelOf(run, call);
    return kernel ? [operandsOf(kernel, call)] : [];
  });
  // Between a ladder's calls its registers are of more interest than its operands, and so come first.
  const own = known.length > 1 || run.kernel.ladder ? known.shift() : undefined;
  const outer = (own ?? []).map((region) => ({ ...region, role: `${region.role} of the run` }));
  const stack = { name: 'stack', role: 'newest first', address: sp + 1, size: RAM_END - sp - 1 };
  return [...(known.at(-1) ?? []), ...staticsOf(run), ...outer, ...(stack.size > 0 ? [stack] : [])];
}
