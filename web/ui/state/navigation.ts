/** Keeps the page's place and the browser's address and history in step. */
import { create } from 'zustand';
import { DEFAULT_TOY } from '../../lessons/toy/settings';
import { messageOf } from '../../lib/errors';
import type { Frame } from '../../routes/frame';
import { USER_KERNEL_ID, WORK_FIELD } from '../../routes/lab-url';
import {
  DEFAULT_GALLERY,
  DEFAULT_PROTOCOLS,
  exploreRoute,
  labRoute,
  leaksRoute,
  LESSONS,
  type Route,
} from '../../routes/route';
import { decodeUrl, encodeUrl } from '../../routes/url';
import type { Manifest } from '../../run/manifest';
import { appendNotice, showNotice } from '../kit/notices';
import { currentCatalog } from './catalog';
import { assets } from './jobs/runner';

/** Browsers limit how often the address may change, and the cursor moves with every frame. */
const URL_DELAY_MS = 200;

interface Navigation {
  route: Route;
  frame: Frame;
  /** Where each screen's link leads back to. */
  last: { [S in Route['screen']]: Extract<Route, { screen: S }> };
  manifest?: Manifest;
  /** The address names kernels of the user's, and the place is not known until they are built. */
  isOpening?: boolean;
}

const DEFAULT_ROUTES: Navigation['last'] = {
  explore: exploreRoute(),
  gallery: DEFAULT_GALLERY,
  race: { screen: 'race' },
  protocols: DEFAULT_PROTOCOLS,
  compare: { screen: 'compare' },
  leaks: leaksRoute(),
  lab: labRoute(),
  lessons: LESSONS,
  toy: { screen: 'toy', ...DEFAULT_TOY },
};

export const useNavigation = create<Navigation>(() => ({
  route: exploreRoute(),
  frame: {},
  last: DEFAULT_ROUTES,
}));

let pending: number | undefined;

const currentFrame = (): Frame => useNavigation.getState().frame;

function setRoute(route: Route, frame = currentFrame()): void {
  useNavigation.setState(({ last }) => ({
    route,
    frame,
    last: { ...last, [route.screen]: route },
    isOpening: false,
  }));
}

export const urlOf = (route: Route, frame = currentFrame()): string =>
  encodeUrl(route, useNavigation.getState().manifest?.firmware, frame, currentCatalog());

/** Brings the address up to date at once. */
export function flushUrl(): void {
  clearTimeout(pending);
  pending = undefined;
  const { route, isOpening } = useNavigation.getState();
  if (!isOpening) history.replaceState(null, '', urlOf(route));
}

/** Goes somewhere that Back returns from. An embed leaves the history alone, which is that of the page around it. */
export function pushRoute(route: Route, frame = currentFrame()): void {
  flushUrl();
  const url = urlOf(route, frame);
  if (url !== location.hash) history[frame.mode === 'embed' ? 'replaceState' : 'pushState'](null, '', url);
  setRoute(route, frame);
}

export function toggleProjector(): void {
  const { route, frame } = useNavigation.getState();
  pushRoute(route, { ...frame, mode: frame.mode ? undefined : 'projector' });
}

/** Changes the place without a new entry in the history. */
export function replaceRoute(route: Route, frame = currentFrame()): void {
  setRoute(route, frame);
  pending ??= window.setTimeout(flushUrl, URL_DELAY_MS);
}

/** The other screens no longer lead back to this kernel, whose inputs may now be others. */
export function forgetRoutesOf(id: string): void {
  const { route, last } = useNavigation.getState();
  const stale = Object.values(last).filter((one) => one !== route && urlOf(one).includes(id));
  if (stale.length === 0) return;
  const fresh = Object.fromEntries(stale.map(({ screen }) => [screen, DEFAULT_ROUTES[screen]]));
  useNavigation.setState({ last: { ...last, ...fresh } });
}

/** Makes ready the user's kernels that an address names or holds, and gives the address with their ids in this browser. */
type KernelLinkOpener = (hash: string) => Promise<{ hash: string; problems: string[] }>;

let openKernelsIn: KernelLinkOpener;

/** The link that the page was opened with, and any kernels that it holds. */
const FIRST_LINK = location.hash;

function readUrl(): void {
  clearTimeout(pending);
  pending = undefined;
  const { hash } = location;
  const isMissingOne =
    !hash.startsWith('#/lab') && hash.match(USER_KERNEL_ID)?.some((id) => !currentCatalog().find(id));
  if (!isMissingOne && !hash.includes(`&${WORK_FIELD}`)) return applyUrl(hash, []);
  useNavigation.setState({ isOpening: true });
  void openKernelsIn(hash)
    .catch((error: unknown) => ({ hash, problems: [messageOf(error)] }))
    .then((opened) => {
      if (location.hash !== hash) return;
      history.replaceState(null, '', opened.hash);
      applyUrl(opened.hash, opened.problems);
    });
}

function applyUrl(hash: string, earlier: string[]): void {
  const { route, frame, firmware, problems: urlProblems } = decodeUrl(hash, currentCatalog());
  const problems = earlier.length > 0 ? earlier : urlProblems;
  setRoute(route, frame);
  showNotice(
    problems.length > 0 ? `Part of this link could not be used: ${problems.join('; ')}.` : undefined,
  );
  assets.manifest().then(
    (manifest) => {
      useNavigation.setState({ manifest });
      if (firmware === undefined || firmware === manifest.firmware || problems.length > 0) return;
      appendNotice(
        'The firmware has changed since this link was made, so its cycle counts and its cursor may differ.',
      );
    },
    () => {}, // The run needs the manifest too, and reports its loss.
  );
}

export function startRouter(opener: KernelLinkOpener): void {
  openKernelsIn = opener;
  readUrl();
  addEventListener('popstate', readUrl);
}

/** Checks the place against its kernels again, after one of them has changed. */
export function revalidateRoute(): void {
  const { route, frame } = useNavigation.getState();
  const reread = decodeUrl(urlOf(route, frame), currentCatalog());
  if (reread.problems.length > 0) replaceRoute(reread.route);
}

/** A kernel of that link that has since been edited stays in the Lab, and the link's own opens beside it. */
export function reopenFirstLink(): void {
  history.replaceState(null, '', FIRST_LINK);
  readUrl();
}
