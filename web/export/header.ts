/** A C header for one kernel, written from its entry in the catalogue. */
import { isField, isPolynomial } from '../catalog/model/curves';
import type { Kernel } from '../catalog/model/kernel';
import type { Operand } from '../catalog/model/operand';
import { passedOperands } from '../catalog/model/operand-layout';
import { toHex } from '../lib/bigint';
import { groupBy } from '../lib/collections';
import type { Run } from '../run/run';
import { type Provenance, versionText } from './provenance';

interface Argument {
  name: string;
  declaration: string;
  operands: Operand[];
}

function argumentsOf(kernel: Kernel): Argument[] {
  const all = [...passedOperands(kernel), ...kernel.outputs].sort(
    (a, b) => a.argument - b.argument || a.offset - b.offset,
  );
  return [...groupBy(all, ({ argument }) => argument).values()].map((operands) => {
    const outputs = operands.filter((operand) => kernel.outputs.includes(operand));
    const inputs = operands.filter((operand) => !outputs.includes(operand));
    const name = inputs.length > 0 ? inputs.map((input) => input.name).join('_') : 'out';
    const size = Math.max(...operands.map(({ offset, size }) => offset + size));
    const declaration =
      operands[0].passing === 'registers'
        ? `uint${8 * size}_t ${name}`
        : `${outputs.length > 0 ? '' : 'const '}uint8_t ${name}[${size}]`;
    return { name, declaration, operands };
  });
}

function formOf({ family }: Kernel, { name, role, shift, zPower, reduced }: Operand): string {
  const modulus = isPolynomial(family) ? 'the field’s polynomial' : 'p';
  if (reduced || !['element', 'coordinate', 'z'].includes(role)) return name;
  const factors = [zPower && `Z${zPower > 1 ? `^${zPower}` : ''}`, shift && `2^${shift}`].filter(Boolean);
  return `${[name, ...factors].join(' * ')} mod ${modulus}`;
}

function describe({ kernel, inputs }: Run, argument: Argument, operand: Operand): string {
  const { name, offset, size, passing } = operand;
  const location =
    passing === 'registers' ? argument.name : `${argument.name}[${offset}..${offset + size - 1}]`;
  const prepared = kernel.prepared?.find((one) => one === operand);
  const value = prepared && passing === 'registers' ? `, here ${inputs.stored[name]}` : '';
  const meaning = prepared ? `: ${prepared.meaning}${value}` : '';
  return `  ${kernel.outputs.includes(operand) ? 'out' : 'in '}  ${location.padEnd(24)} ${formOf(kernel, operand)}${meaning}`;
}

function fieldLines({ family }: Kernel): string[] {
  if (!isField(family)) return ['The result must not overlap an input.'];
  if (!isPolynomial(family))
    return [`p = 0x${toHex(family.p, family.bytes)}`, 'What is marked "mod p" may come out above p.'];
  const { degree, coefficientBits } = family.polynomials;
  return [
    `An element is ${degree} coefficients modulo ${family.p}, packed in ${coefficientBits} bits each, the constant one first.`,
  ];
}

/** Breaks a text into lines of about 100 characters. */
const wrapLines = (text: string): string[] => text.replace(/(.{95}\S*) /g, '$1\n').split('\n');

export function headerOf(run: Run, provenance: Provenance): string {
  const { kernel } = run;
  const all = argumentsOf(kernel);
  const comment = [
    `${kernel.title}: ${kernel.equation}`,
    `${kernel.id}, from ${versionText(provenance)}. MIT licence. It has not been audited.`,
    kernel.description,
    '',
    `  avr-gcc -mmcu=atmega128 -Os main.c ${kernel.symbol}.S`,
    '',
    ...all.flatMap((argument) => argument.operands.map((operand) => describe(run, argument, operand))),
    '',
    'Numbers are little-endian, and lie in RAM. It is not re-entrant.',
    ...fieldLines(kernel),
    ...(kernel.z
      ? [
          'Both points share one Z, which is not stored. It comes out multiplied by the difference of their X.',
        ]
      : []),
    ...(kernel.returnsStatus ? ['It returns 0, unless it refuses its inputs.'] : []),
    ...(kernel.checksInputs ? [] : ['The caller checks that each input is valid.']),
  ];
  const guard = `${kernel.symbol.toUpperCase()}_H`;
  return [
    ...comment.flatMap(wrapLines).map((line, i) => `${i ? ' *' : '/*'} ${line}`.trimEnd()),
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
