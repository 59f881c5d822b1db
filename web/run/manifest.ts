import { DEFAULT_PARAMS } from '../catalog/kernels/opf/params';
import type { KernelFigures } from '../catalog/model/figures';
import type { Kernel } from '../catalog/model/kernel';

/** public/firmware/manifest.json, which `npm run firmware` writes. */
export interface Manifest {
  /** A fingerprint that changes whenever the code or data of any image does. */
  firmware: string;
  kernels: Record<string, KernelFigures>;
}

export const figuresOf = ({ kernels }: Manifest, kernel: Kernel): KernelFigures =>
  kernel.build?.figures ?? kernels[kernel.id];

/** An estimate for choosing an engine and for a progress bar. The long routines grow with the square of the length. */
export function expectedCycles(manifest: Manifest, kernel: Kernel): number {
  const { bits } = kernel.params ?? DEFAULT_PARAMS;
  return figuresOf(manifest, kernel).exampleCycles * (bits / DEFAULT_PARAMS.bits) ** 2;
}
