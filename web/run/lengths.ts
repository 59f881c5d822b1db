/** The cycles of the multiplications over Optimal Prime Fields, and of the rolled routines beside them, by length. */
import type { EngineChoice } from '../avr/sim/engine/choice';
import { KERNELS } from '../catalog/kernels/kernels';
import { LENGTHS } from '../catalog/kernels/opf/params';
import { isCurve, opfOf } from '../catalog/model/curves';
import type { Kernel } from '../catalog/model/kernel';
import type { AssetLoader } from './asset-loader';
import { execute } from './execute';

export interface Sample {
  kernel: string;
  bits: number;
  cycles: number;
  flashBytes: number;
  matches: boolean;
}

/** One method at every length that it has. */
export interface Series {
  /** As in `mul/fips`. */
  name: string;
  isRolled: boolean;
  samples: Sample[];
}

export const seriesNameOf = ({ id }: Kernel): string => id.slice(id.indexOf('/') + 1);

/**
 * True for the kernels that the chart by length shows. They take constant time, so one run stands for all inputs
 * and all u.
 */
export const scalesWithLength = (kernel: Kernel): boolean =>
  !kernel.build && opfOf(kernel) !== undefined && !isCurve(kernel.family) && kernel.timing === 'constant';

/** Runs each example. `onProgress` is told the cycles run so far. */
export async function measureLengths(
  assets: AssetLoader,
  engine: EngineChoice,
  onProgress?: (cycles: number) => void,
): Promise<Series[]> {
  const manifest = await assets.manifest();
  const all = new Map<string, Series>();
  let total = 0;

  // The variable-length kernels come first. A fixed-length kernel that calls the same routine is then skipped.
  for (const kernel of KERNELS.filter(scalesWithLength)) {
    const [name, isRolled] = [seriesNameOf(kernel), kernel.params !== undefined];
    const series = all.get(name) ?? { name, isRolled, samples: [] };
    if (series.isRolled && !isRolled) continue;
    all.set(name, series);
    for (const bits of isRolled ? LENGTHS : [8 * kernel.family.bytes]) {
      const request = { kernel: kernel.id, inputs: {}, raw: false, params: isRolled ? { bits } : undefined };
      const { cycles, matches } = await execute(assets, request, { engine });
      const { flashBytes } = manifest.kernels[kernel.id];
      series.samples.push({ kernel: kernel.id, bits, cycles, flashBytes, matches });
      onProgress?.((total += cycles));
    }
  }
  return [...all.values()];
}
