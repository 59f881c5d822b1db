/** Keeping typed operands when the user moves to another kernel. */
import { isPolynomial } from '../catalog/model/curves';
import { refusalOf } from '../catalog/model/domain';
import { exampleOf, hasRawForm } from '../catalog/model/encoding';
import type { Kernel } from '../catalog/model/kernel';
import { operationOf } from '../catalog/model/specification';
import type { Request } from './execute';

type Inputs = Pick<Request, 'inputs' | 'raw'>;

/** A blinding factor or a Z leaves the result as it is, so a kernel with one takes the same operands as one without. */
const operandNamesOf = ({ inputs }: Kernel): string[] =>
  inputs.filter(({ role }) => role !== 'blind' && role !== 'z').map(({ name }) => name);

function takesSameOperands(from: Kernel, to: Kernel): boolean {
  const [fewer, more] = [from, to].map(operandNamesOf).sort((a, b) => a.length - b.length);
  const areNumbersOfOneSize =
    from.family.bytes === to.family.bytes && !isPolynomial(from.family) && !isPolynomial(to.family);
  return (
    (from.family.id === to.family.id || areNumbersOfOneSize) &&
    // A signature's k is a nonce, and any other k is a key.
    operationOf(from).hasNonce === operationOf(to).hasNonce &&
    fewer.every((name) => more.includes(name))
  );
}

/** The inputs of `from` that `to` also takes, less any point that it refuses. Undefined if none carry over. */
export function carryInputs(from: Kernel, to: Kernel, { inputs, raw }: Inputs): Inputs | undefined {
  if (Object.keys(inputs).length === 0 || !takesSameOperands(from, to)) return undefined;
  const shared = to.inputs.filter(({ name }) => name in inputs);
  const isRaw = raw && hasRawForm(to);
  for (const operands of [shared, shared.filter(({ role }) => role !== 'coordinate')]) {
    const kept = Object.fromEntries(operands.map(({ name }) => [name, inputs[name]]));
    // A kernel that checks its own inputs would otherwise get a point of another curve.
    const checked = from.family.id === to.family.id ? to : { ...to, checksInputs: false };
    if (operands.length > 0 && !refusalOf(checked, { ...exampleOf(to, isRaw), ...kept }, isRaw))
      return { inputs: kept, raw: isRaw };
  }
  return undefined;
}
