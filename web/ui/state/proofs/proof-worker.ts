/** The Web Worker that proves kernels. It is apart from the Lab's, so that a proof never holds up the next tests. */
import { expose } from 'comlink';
import type { KernelReference } from '../../../catalog/catalog';
import type { Proof } from '../../../lab/proof/proof';
import { prove, type ProveOptions } from '../../../lab/proof/prove';
import { execute } from '../../../run/execute';
import { type JobContext, openContext } from '../../../run/job-context';
import { openRun } from '../../../run/run';

const service = {
  async prove(context: JobContext, reference: KernelReference, options: ProveOptions): Promise<Proof> {
    const { assets, catalog, engine } = await openContext(context);
    const request = { ...reference, inputs: {}, raw: false };
    const result = await execute(assets, request, { catalog, engine, keepsTrap: true });
    return prove(await openRun(assets, result, true, catalog.resolve(reference)), options);
  },
};

export type ProofService = typeof service;

expose(service);
