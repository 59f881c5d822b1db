import type { Values } from '../../catalog/kernel';
import type { Notation } from '../../catalog/notation';

export const VIEWS = ['ladder', 'rhombus', 'karatsuba', 'reduction', 'profile'] as const;
export type View = (typeof VIEWS)[number];

export interface ExplorePlace {
  screen: 'explore';
  kernel: string;
  /** Those left out take the example's values. */
  inputs: Values;
  raw: boolean;
  notation: Notation;
  /** Without one, the first that fits the kernel. */
  view?: View;
  /** Without one, the end of the run. */
  cursor?: number;
  /** How many scopes deep the timeline is: key bit, point formula, field call. */
  zoom: number;
  /** As `symbol+offset`, which outlasts changes to other functions. */
  breakpoints: string[];
  watchpoints: number[];
}

export interface ComparePlace {
  screen: 'compare';
  /** Without one, the examples. */
  seed?: number;
  /** A column of the table, with `-` in front for descending order. */
  sort?: string;
}

/** Everything that the address holds. */
export type Place = ExplorePlace | ComparePlace;

const FIRST_KERNEL = 'p256/mul/rsr';
export const MAX_SEED = 2 ** 32 - 1;

export const explorePlace = (kernel = FIRST_KERNEL): ExplorePlace => ({
  screen: 'explore',
  kernel,
  inputs: {},
  raw: false,
  notation: 'hex',
  zoom: 0,
  breakpoints: [],
  watchpoints: [],
});
