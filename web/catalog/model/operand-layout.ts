/** Helpers that lay out a kernel's operands in the arguments and structs of its C function. */
import type { Curve, Field } from './curves';
import type { Kernel } from './kernel';
import type { Operand } from './operand';

/** `symbol(r, a)` or `symbol(r, a, b)`, over field elements stored with one shift. */
export function fieldOperands(
  field: Field,
  names: string[],
  shift: number,
): { inputs: Operand[]; outputs: Operand[] } {
  const element = (name: string, argument: number): Operand => ({
    name,
    role: 'element',
    size: field.bytes,
    argument,
    offset: 0,
    shift,
  });
  return { inputs: names.map((name, i) => element(name, i + 1)), outputs: [element('r', 0)] };
}

/** The C struct `point`: x, then y. Its operands are called x and y, with the suffix. */
export function pointOperands(curve: Curve, suffix: string, argument: number, shift: number): Operand[] {
  return ['x', 'y'].map((name, i) => ({
    name: name + suffix,
    role: 'coordinate',
    size: curve.bytes,
    argument,
    offset: i * curve.bytes,
    shift,
  }));
}

export const jacobian = ([x, y]: Operand[]): Operand[] => [
  { ...x, zPower: 2 },
  { ...y, zPower: 3 },
];

/** The C struct `jacobian`: x, y and z. */
export function jacobianOperands(curve: Curve, argument: number, shift: number): Operand[] {
  const [x, y] = pointOperands(curve, '', argument, shift);
  return [...jacobian([x, y]), { ...x, name: 'z', role: 'z', offset: 2 * curve.bytes }];
}

/** Marks operands as plain integers in RAM. They are below p, unless the kernel is meant to refuse them. */
export const fullyReduced = (operands: Operand[]): Operand[] =>
  operands.map((operand) => ({ ...operand, reduced: true }));

export function scalarOperand(curve: Curve, name: string, argument: number): Operand {
  return {
    name,
    role: 'scalar',
    size: Math.ceil(curve.scalarBits / 8),
    argument,
    offset: 0,
    shift: 0,
  };
}

/** A C `uint8_t` or `uint16_t`. */
export const byValue = (name: string, size: 1 | 2, argument: number): Operand => ({
  ...plainOperands(size, argument, { [name]: 'integer' })[0],
  passing: 'registers',
});

/** The operands that are in RAM or in registers when the kernel is called. */
export const passedOperands = ({ inputs, prepared = [] }: Pick<Kernel, 'inputs' | 'prepared'>): Operand[] => [
  ...inputs.filter(({ passing }) => passing !== 'none'),
  ...prepared,
];

/** Plain integers of one size, one after another behind one pointer. */
export function plainOperands(
  size: number,
  argument: number,
  roles: Record<string, Operand['role']>,
): Operand[] {
  return Object.entries(roles).map(([name, role], i) => ({
    name,
    role,
    size,
    argument,
    offset: i * size,
    shift: 0,
  }));
}
