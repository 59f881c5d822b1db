/** A user's kernel as plain data, which can pass between the page and its workers. */
import type { ProgramParts } from '../../avr/formats/program';
import type { KernelFigures } from '../model/figures';

/** The id of each user's kernel starts with this. */
export const USER_PREFIX = 'lab/';

/** What the user says that their code computes, and how it is called. */
export interface Description {
  /** A symbol, or a byte address in hex. */
  entry: string;
  /** `family/operation`; or the id of a kernel of the catalogue, to be called just as that is. */
  as: string;
  /** For a family `modN`. */
  modulus?: string;
  /** A field element v is stored as v·2^shift mod p. */
  shift?: number;
  /** Bounds on stored elements, each a multiple of p such as `2p`, or a number as for `modulus`. */
  inputsBelow?: string;
  resultBelow?: string;
  /** The result may overlap any input. */
  mayOverlap?: boolean;
  /** By the name of a pointer argument, the lower of its two registers. Those left out are avr-gcc's. */
  registers?: Record<string, number>;
}

export interface Build {
  id: string;
  /** A hash of the build's content. Two builds with the same digest give the same results, so caches are keyed by it. */
  digest: string;
  title: string;
  description: Description;
  /** The first of its functions is the kernel. */
  parts: ProgramParts;
  /** The lines of each file that the program names. A file that the user has not given has no lines. */
  sources: Map<string, string[]>;
  figures: KernelFigures;
}
