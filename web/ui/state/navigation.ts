/** Keeps the page's place and the browser's address and history in step. */
import { create } from 'zustand';
import { findKernel } from '../../catalog/catalog';
import { FIRST_TOY } from '../../lessons/toy/settings';
import { messageOf } from '../../run/errors';
import type { Manifest } from '../../run/manifest';
import { library } from './jobs/runner';
import { decodeAddress, encodeAddress } from '../../routes/url';
import type { Frame } from '../../routes/frame';
import { OWN_ID, WORK_FIELD } from '../../routes/lab-url';
import { addNotice, notify } from '../kit/notices';
import {
  explorePlace,
  FIRST_GALLERY,
  FIRST_PROTOCOLS,
  labPlace,
  leaksPlace,
  LESSONS,
  type Place,
} from '../../routes/route';

/** Browsers limit how often the address may change, and the cursor moves with every frame. */
const ADDRESS_DELAY_MS = 200;

interface Navigation {
  place: Place;
  frame: Frame;
  /** Where each screen's link leads back to. */
  last: { [S in Place['screen']]: Extract<Place, { screen: S }> };
  manifest?: Manifest;
  /** The address names kernels of the user's, and the place is not known until they are built. */
  isOpening?: boolean;
}

const FIRST_PLACES: Navigation['last'] = {
  explore: explorePlace(),
  gallery: FIRST_GALLERY,
  race: { screen: 'race' },
  protocols: FIRST_PROTOCOLS,
  compare: { screen: 'compare' },
  leaks: leaksPlace(),
  lab: labPlace(),
  lessons: LESSONS,
  toy: { screen: 'toy', ...FIRST_TOY },
};

export const useNavigation = create<Navigation>(() => ({
  place: explorePlace(),
  frame: {},
  last: FIRST_PLACES,
}));

let pending: number | undefined;

const frameNow = (): Frame => useNavigation.getState().frame;

function setPlace(place: Place, frame = frameNow()): void {
  useNavigation.setState(({ last }) => ({
    place,
    frame,
    last: { ...last, [place.screen]: place },
    isOpening: false,
  }));
}

export const addressOf = (place: Place, frame = frameNow()): string =>
  encodeAddress(place, useNavigation.getState().manifest?.firmware, frame);

/** Brings the address up to date at once. */
export function flushAddress(): void {
  clearTimeout(pending);
  pending = undefined;
  const { place, isOpening } = useNavigation.getState();
  if (!isOpening) history.replaceState(null, '', addressOf(place));
}

/** Goes somewhere that Back returns from. An embed leaves the history alone, which is that of the page around it. */
export function go(place: Place, frame = frameNow()): void {
  flushAddress();
  const address = addressOf(place, frame);
  if (address !== location.hash)
    history[frame.mode === 'embed' ? 'replaceState' : 'pushState'](null, '', address);
  setPlace(place, frame);
}

export function toggleProjector(): void {
  const { place, frame } = useNavigation.getState();
  go(place, { ...frame, mode: frame.mode ? undefined : 'projector' });
}

/** Changes the place without a new entry in the history. */
export function adjust(place: Place, frame = frameNow()): void {
  setPlace(place, frame);
  pending ??= window.setTimeout(flushAddress, ADDRESS_DELAY_MS);
}

/** The other screens no longer lead back to this kernel, whose inputs may now be others. */
export function forgetPlacesOf(id: string): void {
  const { place, last } = useNavigation.getState();
  const stale = Object.values(last).filter((one) => one !== place && addressOf(one).includes(id));
  if (stale.length === 0) return;
  const fresh = Object.fromEntries(stale.map(({ screen }) => [screen, FIRST_PLACES[screen]]));
  useNavigation.setState({ last: { ...last, ...fresh } });
}

/** Makes ready the user's kernels that an address names or holds, and gives the address with their ids in this browser. */
type Opener = (hash: string) => Promise<{ hash: string; problems: string[] }>;

let openKernelsIn: Opener;

/** The link that the page was opened with, and any kernels that it holds. */
const FIRST_LINK = location.hash;

function readAddress(): void {
  clearTimeout(pending);
  pending = undefined;
  const { hash } = location;
  const isMissingOne = !hash.startsWith('#/lab') && hash.match(OWN_ID)?.some((id) => !findKernel(id));
  if (!isMissingOne && !hash.includes(`&${WORK_FIELD}`)) return show(hash, []);
  useNavigation.setState({ isOpening: true });
  void openKernelsIn(hash)
    .catch((error: unknown) => ({ hash, problems: [messageOf(error)] }))
    .then((opened) => {
      if (location.hash !== hash) return;
      history.replaceState(null, '', opened.hash);
      show(opened.hash, opened.problems);
    });
}

function show(hash: string, earlier: string[]): void {
  const { place, frame, firmware, problems: own } = decodeAddress(hash);
  const problems = earlier.length > 0 ? earlier : own;
  setPlace(place, frame);
  notify(problems.length > 0 ? `Part of this link could not be used: ${problems.join('; ')}.` : undefined);
  library.manifest().then(
    (manifest) => {
      useNavigation.setState({ manifest });
      if (firmware === undefined || firmware === manifest.firmware || problems.length > 0) return;
      addNotice(
        'The firmware has changed since this link was made, so its cycle counts and its cursor may differ.',
      );
    },
    () => {}, // The run needs the manifest too, and reports its loss.
  );
}

export function followAddress(opener: Opener): void {
  openKernelsIn = opener;
  readAddress();
  addEventListener('popstate', readAddress);
}

/** Checks the place against its kernels again, after one of them has changed. */
export function rereadAddress(): void {
  const { place, frame } = useNavigation.getState();
  const reread = decodeAddress(addressOf(place, frame));
  if (reread.problems.length > 0) adjust(reread.place);
}

/** A kernel of that link that has since been edited stays in the Lab, and the link's own opens beside it. */
export function reopenFirstLink(): void {
  history.replaceState(null, '', FIRST_LINK);
  readAddress();
}
