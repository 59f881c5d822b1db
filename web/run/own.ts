/** The user's kernels, which run wherever the catalogue's do. */
import { Program, type ProgramParts } from '../avr/formats/program';
import { OWN_KERNELS } from '../catalog/catalog';
import type { Kernel } from '../catalog/model/kernel';
import type { Description } from '../catalog/user/description';
import { withCaller } from './call';
import type { KernelFigures } from './figures';

/** Plain data, so that it can pass between the page and its workers. */
export interface Build {
  id: string;
  title: string;
  description: Description;
  /** Its first function is the kernel. */
  parts: ProgramParts;
  /** The lines of each file that the program names. One that the user has not given has none. */
  sources: Map<string, string[]>;
  figures: KernelFigures;
}

export const USER_PREFIX = 'lab/';

const adopted = new WeakMap<Kernel, { build: Build; program: Program }>();

export function enrol(kernel: Kernel, build: Build): void {
  adopted.set(kernel, { build, program: withCaller(new Program(build.parts), kernel.symbol) });
  OWN_KERNELS.set(kernel.id, kernel);
}

const verdicts = new WeakMap<Kernel, { problem?: string }>();

/** Keeps the Lab's verdict with the build that it is about. A kernel that passes has no `fault`. */
export const recordVerdict = (kernel: Kernel, problem: string | undefined): void =>
  void verdicts.set(kernel, { problem });

export const verdictOn = (kernel: Kernel): { problem?: string } | undefined => verdicts.get(kernel);

export const buildOf = (kernel: Kernel): Build | undefined => adopted.get(kernel)?.build;

export const ownProgramOf = (kernel: Kernel): Program | undefined => adopted.get(kernel)?.program;
