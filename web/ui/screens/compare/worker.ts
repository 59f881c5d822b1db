/** The Web Worker that measures for Compare. Only figures pass to the page, which so stays free. */
import { expose } from 'comlink';
import { type Bench, benchOn } from '../../../analysis/compare/entry';
import type { EngineChoice } from '../../../avr/sim/engine/choice';
import type { EngineReport } from '../../../avr/sim/engine/engine';
import { ADOPTER } from '../../../run/adopter';
import { execute } from '../../../run/execute';
import { type AssetLoader, assetsOfSite } from '../../../run/asset-loader';

let assets: AssetLoader | undefined;

const service = {
  ...ADOPTER,

  /** One step of a `Bench`. `base` is the address of the site. */
  async step(
    base: string,
    engine: EngineChoice,
    name: keyof Bench,
    args: unknown[],
  ): Promise<{ value: unknown; report?: EngineReport }> {
    const own = (assets ??= assetsOfSite(base));
    let report: EngineReport | undefined;
    const bench = benchOn(own, async (request) => {
      const result = await execute(own, request, { engine });
      report = result.engine;
      return result;
    });
    const value = await (bench[name] as (...args: unknown[]) => Promise<unknown>)(...args);
    return { value, report };
  },
};

export type Service = typeof service;

expose(service);
