import type { Program } from '../avr/formats/program';
import { BUILT_IN } from '../catalog/catalog';
import type { KernelFigures } from '../catalog/model/figures';
import type { Kernel } from '../catalog/model/kernel';
import type { Reference } from '../catalog/reference/reference';
import type { AssetLoader, Sources } from './asset-loader';
import type { Result } from './execute';
import { figuresOf } from './manifest';
import { Timeline } from './timeline';

/** A result together with its program, sources and timeline. Every analysis starts from a Run. */
export interface Run extends Result {
  kernel: Kernel;
  figures: KernelFigures;
  program: Program;
  sources: Sources;
  reference: Reference;
  timeline: Timeline;
}

/**
 * Loads what the analyses need to look inside a result.
 * @param withListings listings are large; without them a run can be measured, but its phases have no titles and its
 * bytes no names
 * @param kernel the kernel that was run, which must be given if it is a user's
 */
export async function openRun(
  assets: AssetLoader,
  result: Result,
  withListings = true,
  kernel = BUILT_IN.resolve(result.request),
): Promise<Run> {
  const [program, sources, reference, manifest] = await Promise.all([
    assets.program(kernel),
    withListings ? assets.sources(kernel) : new Map<string, string[]>(),
    assets.reference(),
    assets.manifest(),
  ]);
  const timeline = new Timeline(program, result.recording);
  return { ...result, kernel, figures: figuresOf(manifest, kernel), program, sources, reference, timeline };
}
