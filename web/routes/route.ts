import type { MetricName } from '../analysis/compare/metrics';
import { MICAZ, type Mote } from '../analysis/cost/mote';
import type { PowerModel } from '../analysis/leaks/settings';
import type { KeyChange } from '../analysis/protocols/protocols';
import { builtInKernel } from '../catalog/catalog';
import { jobOf } from '../catalog/jobs';
import type { OpfParams } from '../catalog/kernels/opf/params';
import type { Kernel } from '../catalog/model/kernel';
import type { Values } from '../catalog/model/operand';
import { type Notation, defaultNotationOf } from '../catalog/notation/operands';
import type { StudyId } from '../catalog/papers/citations';
import type { ToySettings } from '../lessons/toy/settings';
import type { Span } from '../run/replay';
import type { Folds } from './folds';

export const VIEWS = [
  'ladder',
  'rhombus',
  'comb',
  'spread',
  'karatsuba',
  'reduction',
  'divsteps',
  'counts',
  'profile',
  'length',
] as const;
export type View = (typeof VIEWS)[number];

/** What is open and selected around a run. Its folds are phases of the listing, as `symbol+offset/depth`. */
export interface DebuggerState extends Folds {
  /** The panel of inputs and results is open. */
  showsInputs?: boolean;
  /** The seed that Random last drew from. The inputs are held whole, and do not depend on it. */
  seed?: number;
  /** Code and registers is the tab in front, where they have no room beside the picture. */
  showsCode?: boolean;
  /** The path of the opened box in the Karatsuba tree, such as `L.H`. Without one, the root. */
  box?: string;
  /** The data address of the selected register or byte. */
  byte?: number;
  /** In cycles a second. Without one, Play fits its speed to the timeline. */
  speed?: number;
}

export interface ExploreRoute extends DebuggerState {
  screen: 'explore';
  kernel: string;
  /** For a kernel of any length. Without them, the catalogue's. */
  params?: OpfParams;
  /** Those left out take the example's values. */
  inputs: Values;
  raw: boolean;
  notation: Notation;
  /** The text in the Message field, whose hash was taken for `e`. */
  message?: string;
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

export const COMPARE_VIEWS = ['results', 'why', 'trade-offs', 'papers', 'record'] as const;
export type CompareView = (typeof COMPARE_VIEWS)[number];

/** The list beside a comparison offers jobs, or single kernels. */
export const COMPARE_LISTS = ['jobs', 'kernels'] as const;

/** Whatever is left out is the first of its choices. */
export interface CompareRoute {
  screen: 'compare';
  job?: string;
  /** Picked one by one, in place of a job. */
  kernels?: string[];
  /** Without one, the examples. */
  seed?: number;
  /** Typed for all kernels. */
  inputs?: Values;
  /** The link gives d or e, but neither k nor `nonce`, so signatures keep the example's or the seed's k. */
  keepsNonce?: boolean;
  view?: CompareView;
  metric?: MetricName;
  /** A column of the table, with `-` in front for descending order. */
  sort?: string;
  /** The two kernels of Why, their picture, and their cursor. Without them, the fastest two at their ends. */
  pair?: string[];
  picture?: View;
  cursor?: number;
  speed?: number;
  /** The task that is charted against size. Without one, the job's. */
  sweep?: string;
  paper?: StudyId;
  /** Without one, the list that the kernels were chosen from. */
  list?: (typeof COMPARE_LISTS)[number];
  /** The form for typed inputs is open. */
  showsInputs?: boolean;
}

export const LEAK_VIEWS = ['tracking', 'pair', 'timing', 'power', 'attack', 'limit'] as const;
export type LeakView = (typeof LEAK_VIEWS)[number];

/** Its folds are the functions in Secret tracking's list of addresses. */
export interface LeaksRoute
  extends Folds, Pick<ExploreRoute, 'kernel' | 'params' | 'inputs' | 'raw' | 'cursor' | 'showsInputs'> {
  screen: 'leaks';
  view?: LeakView;
  /** The second run's secrets. Those left out come from the seed, as do the timed secrets and the noise. */
  other?: Values;
  seed?: number;
  model?: PowerModel;
  noise?: number;
  /** The cycles that the trace shows. Without them, those that suit the view. */
  span?: Span;
  /** What an attack is charted against, once that has been asked for. */
  sweep?: 'noise';
}

export const LAB_TABS = ['code', 'generator', 'computes'] as const;
export type LabTab = (typeof LAB_TABS)[number];

export interface LabRoute
  extends
    DebuggerState,
    Pick<ExploreRoute, 'inputs' | 'raw' | 'message' | 'view' | 'cursor' | 'zoom' | 'watchpoints'>,
    Partial<Pick<ExploreRoute, 'notation'>> {
  screen: 'lab';
  /** The id of one of the user's kernels, which keeps its own breakpoints. Without one, the ways to start. */
  work?: string;
  /** Without these, the first tab that suits the work, and its first file. */
  tab?: LabTab;
  file?: string;
  /** The generator's chart is against the size. Without it, against the method's parameter, if there is one. */
  sweep?: 'size';
}

export interface GalleryRoute {
  screen: 'gallery';
  bits: number;
  /** Without one, the end of the longest run. */
  cursor?: number;
  speed?: number;
}

export interface RaceRoute {
  screen: 'race';
  /** Without one, the end of the longest run. */
  cursor?: number;
  speed?: number;
}

export interface ProtocolsRoute {
  screen: 'protocols';
  /** Of every key and blinding factor. */
  seed: number;
  /** What happens on its way to A's key in the exchange, and to the key that checks the signature. */
  exchangeKey: KeyChange;
  signerKey: KeyChange;
  sent: string;
  /** Without one, the message arrives as it was sent. */
  received?: string;
  mote: Mote;
}

/** The list of lessons. Beside an open lesson it stands for whatever view the step asks for. */
export interface LessonsRoute {
  screen: 'lessons';
}

export interface ToyRoute extends ToySettings {
  screen: 'toy';
  /** How many operations are done. Without it, all. */
  cursor?: number;
}

/** With its frame, everything that the address holds. */
export type Route =
  | LessonsRoute
  | ToyRoute
  | ExploreRoute
  | CompareRoute
  | LeaksRoute
  | LabRoute
  | GalleryRoute
  | RaceRoute
  | ProtocolsRoute;

export const exploreRoute = (kernel = builtInKernel('p256/mul/rsr')): ExploreRoute => ({
  screen: 'explore',
  kernel: kernel.id,
  inputs: {},
  raw: false,
  notation: defaultNotationOf(kernel),
  zoom: 0,
  breakpoints: [],
  watchpoints: [],
});

export const leaksRoute = (kernel = 'p256/smul/double-and-add'): LeaksRoute => ({
  screen: 'leaks',
  kernel,
  inputs: {},
  raw: false,
});

export const labRoute = (work?: string): LabRoute => ({
  screen: 'lab',
  work,
  inputs: {},
  raw: false,
  zoom: 0,
  watchpoints: [],
});

/** A kernel among the others for its job. */
export function rivalsRoute(kernel: Kernel): CompareRoute {
  const { id, bits, kernels } = jobOf(kernel);
  const ids = [kernel, ...(bits ? kernels : [])].map((one) => one.id);
  return { screen: 'compare', ...(kernel.build ? { kernels: ids } : { job: id }), seed: 1 };
}

export const LESSONS: LessonsRoute = { screen: 'lessons' };

/** Links leave out whatever equals these, so they never change. */
export const DEFAULT_GALLERY: GalleryRoute = { screen: 'gallery', bits: 192 };
export const DEFAULT_PROTOCOLS: ProtocolsRoute = {
  screen: 'protocols',
  seed: 1,
  exchangeKey: 'intact',
  signerKey: 'intact',
  sent: 'Sensor 7 reads 21.5 °C',
  mote: MICAZ,
};

export const SCREEN_TITLES: Record<Route['screen'], string> = {
  explore: 'Explore',
  gallery: 'Gallery',
  race: 'Race',
  protocols: 'Protocols',
  compare: 'Compare',
  leaks: 'Leaks',
  lab: 'Lab',
  lessons: 'Lessons',
  toy: 'A toy curve',
};
