/** The generators of plain products, with the user's parameters. */
import { EFFORTS, generate } from '../../avr-src/gen/emit/routine';
import { methodRoutine, METHODS, problemWith, SIZES } from '../../avr-src/gen/integer/methods';
import { type MethodName, SHIPPED, symbolOf } from '../../avr-src/gen/integer/settings';
import type { SourceFile } from '../avr/assembler/files';
import { methodTitle } from '../catalog/kernels/integer/methods';
import { range } from '../lib/collections';
import { FormatError } from '../lib/errors';
import { several } from '../lib/format';
import type { GeneratorSource, Work } from './work';

export { type MethodName, SIZES };

export const METHOD_NAMES = Object.keys(METHODS) as MethodName[];

export const parameterOf = (method: MethodName): string | undefined => METHODS[method].parameter;

/** The largest setting that the Lab offers. It goes past what the chip allows, so that users can see why it fails. */
export const mostSettingOf = (method: MethodName): number =>
  ({ d: 8, e: 14, levels: 5 })[METHODS[method].parameter ?? 'd'];

export const problemOf = ({ method, bytes, setting }: GeneratorSource): string | undefined =>
  problemWith(method, bytes, setting);

/** Changes the method, and picks the valid setting that is nearest to the built-in kernel's. */
export function withMethod(source: Omit<GeneratorSource, 'method'>, method: MethodName): GeneratorSource {
  const usual = SHIPPED.findLast(({ name }) => name === method)?.setting;
  if (usual === undefined) return { ...source, method, setting: undefined };
  const possible = range(usual + 1).findLast((setting) => !problemWith(method, source.bytes, setting));
  return { ...source, method, setting: possible ?? 1 };
}

export function generatorTitle({ method, bytes, setting }: GeneratorSource): string {
  const operands = method.startsWith('mul') ? `${bytes}×${bytes} bytes` : `${several(bytes, 'byte')} squared`;
  return `${methodTitle(method)}, ${operands}${setting === undefined ? '' : `, ${parameterOf(method)} = ${setting}`}`;
}

export const generatorWork = (source: GeneratorSource): Work => ({
  name: generatorTitle(source),
  source,
  description: {
    entry: symbolOf(source.method, 8 * source.bytes),
    as: `mp${8 * source.bytes}/${source.method.slice(0, 3)}`,
  },
  breakpoints: [],
});

export function generatedFile(source: GeneratorSource): SourceFile {
  const problem = problemOf(source);
  if (problem) throw new FormatError(problem);
  const routine = methodRoutine(source.method, source.bytes, source.setting);
  return {
    name: `${routine.symbol}.S`,
    text: generate(routine, source.isPolished ? EFFORTS.full : EFFORTS.draft),
  };
}

export type Swept = 'bytes' | 'setting';

/** One source for each value of a parameter, including values that cannot be generated. */
export function sweepOf(source: GeneratorSource, swept: Swept): GeneratorSource[] {
  const [least, most] = swept === 'bytes' ? [SIZES.min, SIZES.max] : [1, mostSettingOf(source.method)];
  return range(most - least + 1).map((i) => ({ ...source, [swept]: least + i }));
}
