/** The Web Worker that measures for Compare. It sends only figures and no recordings, which keeps the page responsive. */
import { expose } from 'comlink';
import { type Bench, createBench } from '../../../analysis/compare/survey';
import type { EngineReport } from '../../../avr/sim/engine/engine';
import { execute } from '../../../run/execute';
import { type JobContext, openContext } from '../../../run/job-context';

const service = {
  /** Calls one method of a `Bench`. */
  async step(
    context: JobContext,
    name: keyof Bench,
    args: unknown[],
  ): Promise<{ value: unknown; report?: EngineReport }> {
    const { assets, catalog, engine } = await openContext(context);
    let report: EngineReport | undefined;
    const bench = createBench(
      assets,
      async (request) => {
        const result = await execute(assets, request, { engine, catalog });
        report = result.engine;
        return result;
      },
      catalog,
    );
    const value = await (bench[name] as (...args: unknown[]) => Promise<unknown>)(...args);
    return { value, report };
  },
};

export type CompareService = typeof service;

expose(service);
