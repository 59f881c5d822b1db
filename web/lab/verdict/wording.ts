/** A verdict in the words that the page and the command line share. */
import { productName } from '../../analysis/product/coverage';
import { baseName } from '../../avr/assembler/files';
import { addressText } from '../../avr/formats/outline';
import type { Program } from '../../avr/formats/program';
import type { Kernel } from '../../catalog/model/kernel';
import { toHex } from '../../lib/bigint';
import { sum } from '../../lib/collections';
import { count, hex, sentence, several, signedCount } from '../../lib/format';
import { CASE_KINDS } from './cases';
import type { Failure, Results } from './results';
import type { Products, Verdict } from './verdict';

/** Where an instruction is: as `mul.S:12`, or as `mul+24` if it has no line. */
export function whereIs(program: Program, pc: number): string {
  const origin = program.parts.lines.get(pc);
  return origin ? `${baseName(origin.file)}:${origin.line}` : (program.nameOfCode(pc) ?? addressText(pc));
}

export function passedText({ tried }: Results): string {
  const kinds = CASE_KINDS.filter((kind) => tried[kind] > 0).map((kind) => `${count(tried[kind])} ${kind}`);
  return `Right on ${several(sum(Object.values(tried)), 'input')}: ${kinds.join(', ')}.`;
}

export function failureText({ trap, status = '', wrongByte }: Failure): string {
  if (trap) return `The chip stops: ${trap.message}.`;
  if (!wrongByte) return `Wrong on these inputs: ${status}.`;
  const { output, index, found, expected, lastWrite } = wrongByte;
  const written = lastWrite ? '' : ' Nothing writes it.';
  return `The first wrong byte is ${output}[${index}]: it is ${hex(found, 2)}, and should be ${hex(expected, 2)}.${written}`;
}

/** Why a kernel fails, in a sentence or two. Undefined if it passes. */
export const problemText = ({ results: { failure }, violations }: Verdict): string | undefined =>
  failure ? failureText(failure) : violations.map(({ message }) => sentence(message)).at(0);

export const inputTextsOf = ({ inputs }: Kernel, values: Failure['inputs']): Record<string, string> =>
  Object.fromEntries(inputs.map(({ name, size }) => [name, toHex(values[name], size)]));

export const CONVENTION_KEPT = 'Keeps the calling convention; no stray write or uninitialised read.';

const MAX_NAMED = 4;

export function productsText({ needed, missing, repeated }: Products, { inputs }: Kernel): string {
  const listed = (what: string, products: Products['missing']): string[] => {
    const names = [...new Set(products.map((product) => productName(product, inputs.length === 1)))];
    const more = names.length > MAX_NAMED ? ` and ${count(names.length - MAX_NAMED)} more` : '';
    return names.length > 0 ? [`${what}: ${names.slice(0, MAX_NAMED).join(', ')}${more}.`] : [];
  };
  const problems = [...listed('Missing', missing), ...listed('Repeated', repeated)];
  const products = needed === 1 ? 'its byte product' : `each of its ${count(needed)} byte products`;
  return problems.join(' ') || `Forms ${products} once.`;
}

export const changeText = (ours: number, other: number): string =>
  ours === other ? 'same' : signedCount(ours - other);

export const COST_TITLES = { cycles: 'Cycles', flashBytes: 'Flash, B', stackBytes: 'Stack, B' } as const;
