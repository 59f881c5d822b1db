/** The fields of an address that say what to run. */
import { findKernel } from '../../catalog/catalog';
import type { Kernel } from '../../catalog/kernel';
import { type OpfParams, paramProblem } from '../../catalog/opf/params';
import { messageOf } from '../../run/errors';
import { completed } from '../../run/execute';
import type { ExplorePlace } from './place';
import { type Fields, inputFields, type Query } from './query';

type Requested = Pick<ExplorePlace, 'kernel' | 'params' | 'inputs' | 'raw'>;

export const requestFields = ({ params, inputs, raw }: Requested): Fields => ({
  ...params,
  ...inputFields(inputs),
  raw: raw ? 1 : undefined,
});

/** Undefined if there is no such kernel. */
export function readRequest(id: string, query: Query): Requested | undefined {
  const kernel = findKernel(id);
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
): Pick<ExplorePlace, 'inputs' | 'raw'> {
  const raw = query.oneOf('raw', ['0', '1']) === '1';
  try {
    const inputs = query.inputs();
    completed({ kernel: kernel.id, inputs, raw, params });
    return { inputs, raw };
  } catch (error) {
    query.problems.push(`${messageOf(error)}, so the example is shown`);
    return { inputs: {}, raw: false };
  }
}
