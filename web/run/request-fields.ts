/** The query parameters that say which kernel to run, and on which inputs. */
import { BUILT_IN, Catalog } from '../catalog/catalog';
import { type OpfParams, paramProblem } from '../catalog/kernels/opf/params';
import type { Kernel } from '../catalog/model/kernel';
import { lacksNonce, withDerivedNonce } from '../catalog/model/nonce';
import type { Values } from '../catalog/model/operand';
import { operationOf } from '../catalog/model/specification';
import { messageOf } from '../lib/errors';
import { validateRequest } from './execute';
import { type QueryFields, inputFields, type Query } from './query';

interface Requested {
  kernel: string;
  params?: OpfParams;
  inputs: Values;
  raw: boolean;
}

/**
 * An input that a link leaves out takes the example's value, and so does k. A derived k must therefore be written
 * out.
 */
export function requestFields({ kernel: id, params, inputs, raw }: Requested, catalog: Catalog): QueryFields {
  const kernel = lacksNonce(inputs) && catalog.find(id);
  return {
    ...params,
    ...inputFields(kernel ? withDerivedNonce(kernel, inputs) : inputs),
    raw: raw ? 1 : undefined,
  };
}

/** Returns undefined if there is no such kernel. */
export function readRequest(id: string, query: Query, catalog: Catalog): Requested | undefined {
  const kernel = catalog.find(id);
  if (!kernel) {
    query.problems.push(`there is no kernel called "${id}"`);
    return undefined;
  }
  const params = readParams(kernel, query);
  return { kernel: kernel.id, ...(params && { params }), ...readInputs(kernel, params, query) };
}

function readParams({ params }: Kernel, query: Query): OpfParams | undefined {
  if (!params || !(query.params.has('bits') || query.params.has('u'))) return undefined;
  const read = (name: keyof OpfParams): number => {
    const value = query.whole(name, Infinity) ?? params[name];
    const problem = paramProblem(name, value);
    if (problem) query.problems.push(problem.message);
    return problem ? params[name] : value;
  };
  return { bits: read('bits'), u: read('u') };
}

function readInputs(
  kernel: Kernel,
  params: OpfParams | undefined,
  query: Query,
): Pick<Requested, 'inputs' | 'raw'> {
  const raw = query.oneOf('raw', ['0', '1']) === '1';
  try {
    const inputs = query.inputs();
    if (operationOf(kernel).hasNonce && lacksNonce(inputs)) inputs.k = kernel.example.k;
    validateRequest({ kernel: kernel.id, inputs, raw, params }, BUILT_IN.with(kernel));
    return { inputs, raw };
  } catch (error) {
    query.problems.push(`${messageOf(error)}, so the example is shown`);
    return { inputs: {}, raw: false };
  }
}
