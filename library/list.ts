import { KERNELS } from '../web/catalog/kernels/kernels';
import type { AssetLoader } from '../web/run/asset-loader';
import type { KernelInfo } from './types';

export async function listKernels(assets: AssetLoader): Promise<KernelInfo[]> {
  const manifest = await assets.manifest();
  return KERNELS.map(({ id, title, equation, symbol, inputs, outputs, timing, params, published }) => ({
    id,
    title,
    equation,
    symbol,
    inputs: inputs.map(({ name }) => name),
    outputs: outputs.map(({ name }) => name),
    timing,
    params: params && { ...params },
    ...structuredClone(manifest.kernels[id]),
    published: published && {
      cycles: published.cycles,
      counts: published.counts,
      source: published.paper.short,
    },
  }));
}
