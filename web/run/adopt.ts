import type { ProgramParts } from '../avr/formats/program';
import { symbolsOfSteps } from '../catalog/model/hints';
import type { Kernel } from '../catalog/model/kernel';
import { describedKernel } from '../catalog/user/description';
import { type Build, enrol } from './own';

/** A ladder is drawn from its functions and variables, and an edit may have taken those away. */
function withShapesThatFit(kernel: Kernel, { functions, objects, labels }: ProgramParts): Kernel {
  const names = new Set([...functions, ...objects, ...labels].map(({ name }) => name));
  const hints = kernel.hints ?? {};
  if (symbolsOfSteps(hints).every((name) => names.has(name))) return kernel;
  return { ...kernel, hints: { ...hints, ladder: undefined, tableMethod: undefined } };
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
