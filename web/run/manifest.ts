import { DEFAULT_PARAMS } from '../catalog/kernels/opf/params';
import type { KernelFigures } from '../catalog/model/figures';
import type { Kernel } from '../catalog/model/kernel';

/** public/firmware/manifest.json, which `npm run firmware` writes. */
export interface Manifest {
  /** A fingerprint that changes whenever the code or data of any image does. */
  firmware: string;
  kernels: Record<string, KernelFigures>;
}

/** A variable-length kernel was proved with its default modulus, which says nothing of any other. */
export function figuresOf(
  { kernels }: Manifest,
  { id, build, params = DEFAULT_PARAMS }: Kernel,
): KernelFigures {
  if (build) return build.figures;
  const isDefault = params.bits === DEFAULT_PARAMS.bits && params.u === DEFAULT_PARAMS.u;
  return isDefault ? kernels[id] : { ...kernels[id], proof: undefined };
}

/** An estimate for choosing an engine and for a progress bar. The long routines grow with the square of the length. */
export function expectedCycles(manifest: Manifest, kernel: Kernel): number {
  const { bits } = kernel.params ?? DEFAULT_PARAMS;
  return figuresOf(manifest, kernel).exampleCycles * (bits / DEFAULT_PARAMS.bits) ** 2;
}
