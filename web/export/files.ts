/** The files that `avr-ecc export` writes for one run. The page saves the same files. */
import { BUILT_IN } from '../catalog/catalog';
import type { AssetLoader } from '../run/asset-loader';
import type { Run } from '../run/run';
import { assemblyOf } from './assembly';
import { boardImage, expectedReport } from './board';
import { headerOf } from './header';
import type { Provenance } from './provenance';
import { speedscopeOf } from './speedscope';

/** The content of each file, by its name. */
export type Files = Record<string, string>;

export async function boardFiles(
  assets: AssetLoader,
  run: Run,
  provenance: Provenance,
  megahertz: number,
): Promise<Files> {
  const { symbol } = run.kernel;
  return {
    [`${symbol}.S`]: await assemblyOf(assets, run, provenance),
    [`${symbol}.h`]: headerOf(run, provenance),
    [`${symbol}.hex`]: boardImage(run, await assets.harness(), megahertz),
    [`${symbol}.expected.txt`]: expectedReport(run),
  };
}

export const profileFile = (run: Run, provenance: Provenance): Files => ({
  [`${run.kernel.symbol}.speedscope.json`]: speedscopeOf(run, provenance, BUILT_IN),
});
