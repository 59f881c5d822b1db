/** A C header for one kernel, written from its entry in the catalogue. */
import { groupBy } from '../analysis/collections';
import { toHex } from '../catalog/arithmetic';
import { isField, isPolynomial } from '../catalog/curves';
import type { Kernel, Operand } from '../catalog/kernel';
import { passedOperands } from '../catalog/operands';
import type { Run } from '../run/run';
import { buildOf, type Provenance } from './provenance';

interface Argument {
  name: string;
  declaration: string;
  operands: Operand[];
}

export function argumentsOf(kernel: Kernel): Argument[] {
  const all = [...passedOperands(kernel), ...kernel.outputs].sort(
    (a, b) => a.argument - b.argument || a.offset - b.offset,
  );
  return [...groupBy(all, ({ argument }) => argument).values()].map((operands) => {
    const outputs = operands.filter((operand) => kernel.outputs.includes(operand));
    const own = [...new Set(operands.map(({ name }) => name))].join('_');
    const isOnlyOutput = outputs.length === operands.length;
    const name =
      isOnlyOutput && kernel.inputs.some((input) => input.name === operands[0].name) ? `${own}_out` : own;
    const size = Math.max(...operands.map(({ offset, size }) => offset + size));
    const declaration =
      operands[0].passing === 'registers'
        ? `uint${8 * size}_t ${name}`
        : `${outputs.length > 0 ? '' : 'const '}uint8_t ${name}[${size}]`;
    return { name, declaration, operands };
  });
}

function formOf({ name, role, shift, zPower, reduced }: Operand): string {
  if (reduced || !['element', 'coordinate', 'z'].includes(role)) return name;
  const factors = [zPower && `Z${zPower > 1 ? `^${zPower}` : ''}`, shift && `2^${shift}`].filter(Boolean);
  return factors.length > 0 ? `${[name, ...factors].join(' * ')} mod p` : name;
}

function describe({ kernel, inputs }: Run, argument: Argument, operand: Operand): string {
  const { name, offset, size, passing } = operand;
  const place = passing === 'registers' ? argument.name : `${argument.name}[${offset}..${offset + size - 1}]`;
  const isPrepared = kernel.prepared?.some((prepared) => prepared === operand);
  const example = isPrepared && passing === 'registers' ? `, here ${inputs.stored[name]}` : '';
  return `  ${kernel.outputs.includes(operand) ? 'out' : 'in '}  ${place.padEnd(22)} ${formOf(operand)}${example}`;
}

function fieldLines({ family }: Kernel): string[] {
  if (!isField(family)) return ['The result must not overlap an input.'];
  if (!isPolynomial(family))
    return [`p = 0x${toHex(family.p, family.bytes)}`, 'A field element that comes out may exceed p.'];
  const { degree, coefficientBits } = family.polynomials;
  return [
    `An element is ${degree} coefficients modulo ${family.p}, packed in ${coefficientBits} bits each, the constant one first.`,
  ];
}

export function headerOf(run: Run, provenance: Provenance): string {
  const { kernel } = run;
  const all = argumentsOf(kernel);
  const comment = [
    `${kernel.title}: ${kernel.equation}`,
    `${kernel.id}, from ${buildOf(provenance)}. MIT licence. It has not been audited.`,
    '',
    `  avr-gcc -mmcu=atmega128 -Os main.c ${kernel.symbol}.S`,
    '',
    ...all.flatMap((argument) => argument.operands.map((operand) => describe(run, argument, operand))),
    '',
    'Numbers are little-endian, and lie in RAM. It is not re-entrant.',
    ...fieldLines(kernel),
    ...(kernel.returnsStatus ? ['It returns 0, unless it refuses its inputs.'] : []),
    ...(kernel.checksInputs ? [] : ['The caller checks that each input is valid.']),
  ];
  const guard = `${kernel.symbol.toUpperCase()}_H`;
  return [
    ...comment.map((line, i) => `${i ? ' *' : '/*'} ${line}`.trimEnd()),
    ' */',
    `#ifndef ${guard}`,
    `#define ${guard}`,
    '',
    '#include <stdint.h>',
    '',
    '#ifdef __cplusplus',
    'extern "C"',
    '#endif',
    `${kernel.returnsStatus ? 'uint8_t' : 'void'} ${kernel.symbol}(${all.map(({ declaration }) => declaration).join(', ')});`,
    '',
    '#endif',
    '',
  ].join('\n');
}
