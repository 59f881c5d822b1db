/** A C header for one kernel, written from its entry in the catalogue. */
import { isField, isPolynomial } from '../catalog/model/curves';
import type { Kernel } from '../catalog/model/kernel';
import type { Operand } from '../catalog/model/operand';
import { toHex } from '../lib/bigint';
import type { Run } from '../run/run';
import {
  adapterNameOf,
  type Argument,
  cArgumentsOf,
  identifierOf,
  linkNameOf,
  needsAdapter,
  returnedBytesOf,
  returnedOf,
} from './c-call';
import { type Provenance, versionText } from './provenance';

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
  // An address changes when the kernel is linked anew.
  const isNumber = passing === 'registers' && !name.startsWith('addr:');
  const value = prepared && isNumber ? `, here ${inputs.stored[name]}` : '';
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

function returnLines(kernel: Kernel): string[] {
  const { returnsStatus, success = 0 } = kernel;
  const carryAt = 8 * returnedBytesOf(kernel).indexOf('carry');
  return [
    ...(returnsStatus ? [`It returns ${success}, unless it refuses its inputs.`] : []),
    ...returnedOf(kernel).map(({ name, passing, isTrueIf }) => {
      if (isTrueIf !== undefined) return `It returns ${isTrueIf} if the signature is ${name}.`;
      return `It returns ${name}${passing === 'carry-flag' && carryAt > 0 ? ` in bit ${carryAt}` : ''}.`;
    }),
  ];
}

function prototypeOf(kernel: Kernel, all: Argument[]): string {
  const type = ['void', 'uint8_t', 'uint16_t', 'uint32_t'][returnedBytesOf(kernel).length];
  const parameters = `(${all.map(({ declaration }) => declaration).join(', ')})`;
  if (needsAdapter(kernel)) return `${type} ${adapterNameOf(kernel)}${parameters};`;
  const [name, linkName] = [identifierOf(kernel), linkNameOf(kernel)];
  return `${type} ${name}${parameters}${name === linkName ? '' : ` __asm__("${linkName}")`};`;
}

/** @param words the files and flags with which avr-gcc builds the kernel */
export function headerOf(run: Run, provenance: Provenance, words: readonly string[]): string {
  const { kernel, program } = run;
  const all = cArgumentsOf(kernel);
  const isBigEndian = [...kernel.inputs, ...kernel.outputs].some((operand) => operand.isBigEndian);
  const comment = [
    `${kernel.title}: ${kernel.equation}`,
    ...(kernel.build
      ? [`Written by ${versionText(provenance)}, from the kernel’s description.`]
      : [
          `${kernel.id}, from ${versionText(provenance)}. MIT licence. It has not been audited.`,
          kernel.description,
        ]),
    '',
    `  avr-gcc -mmcu=${program.chip.id} -Os main.c ${words.join(' ')}`,
    '',
    ...all.flatMap((argument) => argument.operands.map((operand) => describe(run, argument, operand))),
    '',
    `Numbers are ${isBigEndian ? 'big' : 'little'}-endian, and lie in RAM. It is not re-entrant.`,
    ...fieldLines(kernel),
    ...(kernel.z
      ? [
          'Both points share one Z, which is not stored. It comes out multiplied by the difference of their X.',
        ]
      : []),
    ...returnLines(kernel),
    ...(needsAdapter(kernel)
      ? [`C calls it through an adapter, since it does not follow avr-gcc’s convention.`]
      : []),
    ...(kernel.checksInputs ? [] : ['The caller checks that each input is valid.']),
  ];
  const guard = `${identifierOf(kernel).toUpperCase()}_H`;
  return [
    ...comment
      .flatMap(wrapLines)
      .map((line, i) => `${i ? ' *' : '/*'} ${line.replaceAll('*/', '* /')}`.trimEnd()),
    ' */',
    `#ifndef ${guard}`,
    `#define ${guard}`,
    '',
    '#include <stdint.h>',
    '',
    '#ifdef __cplusplus',
    'extern "C"',
    '#endif',
    prototypeOf(kernel, all),
    '',
    '#endif',
    '',
  ].join('\n');
}
