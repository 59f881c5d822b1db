import type { ProgramParts } from '../avr/formats/program';
import type { Kernel } from '../catalog/model/kernel';
import { describedKernel } from '../catalog/user/description';
import { type Build, enrol } from './own';

/** A ladder is drawn from its functions and variables, and an edit may have taken those away. */
function withShapesThatFit(kernel: Kernel, { functions, objects, labels }: ProgramParts): Kernel {
  const { ladder, walk } = kernel;
  const names = new Set([...functions, ...objects, ...labels].map(({ name }) => name));
  const needed = [
    ladder?.opens,
    ladder?.closes,
    ladder?.registers,
    walk?.doubles,
    walk?.adds,
    ...(walk?.tables ?? []).map(({ name }) => name),
    walk?.sum,
  ];
  return needed.every((name) => !name || names.has(name))
    ? kernel
    : { ...kernel, ladder: undefined, walk: undefined };
}

/** Makes a user's kernel known by its id, in the place of any earlier build. */
export function adopt(build: Build): Kernel {
  const { id, title, description, parts, figures } = build;
  const { secrets, branches, declared } = figures.leaks;
  const kernel: Kernel = {
    ...withShapesThatFit(describedKernel(description, { id, title, symbol: parts.functions[0].name }), parts),
    timing: secrets > 0 && branches + declared === 0 ? 'constant' : 'varies',
  };
  enrol(kernel, build);
  return kernel;
}
