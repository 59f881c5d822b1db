/** Keeps the page's place and the browser's address and history in step. */
import { create } from 'zustand';
import type { Manifest } from '../../run/manifest';
import { library } from '../shared/runner';
import { decodeAddress, encodeAddress } from './address';
import { notify } from './notices';
import { explorePlace, FIRST_GALLERY, FIRST_PROTOCOLS, leaksPlace, type Place } from './place';

/** Browsers limit how often the address may change, and the cursor moves with every frame. */
const ADDRESS_DELAY_MS = 200;

interface Navigation {
  place: Place;
  /** Where each screen's link leads back to. */
  last: { [S in Place['screen']]: Extract<Place, { screen: S }> };
  manifest?: Manifest;
}

export const useNavigation = create<Navigation>(() => ({
  place: explorePlace(),
  last: {
    explore: explorePlace(),
    gallery: FIRST_GALLERY,
    race: { screen: 'race' },
    protocols: FIRST_PROTOCOLS,
    compare: { screen: 'compare' },
    leaks: leaksPlace(),
  },
}));

let pending: number | undefined;

function setPlace(place: Place): void {
  useNavigation.setState(({ last }) => ({ place, last: { ...last, [place.screen]: place } }));
}

export const addressOf = (place: Place): string =>
  encodeAddress(place, useNavigation.getState().manifest?.firmware);

/** Brings the address up to date at once. */
export function flushAddress(): void {
  clearTimeout(pending);
  pending = undefined;
  history.replaceState(null, '', addressOf(useNavigation.getState().place));
}

/** Goes somewhere that Back returns from. */
export function go(place: Place): void {
  flushAddress();
  if (addressOf(place) !== location.hash) history.pushState(null, '', addressOf(place));
  setPlace(place);
}

/** Changes the place without a new entry in the history. */
export function adjust(place: Place): void {
  setPlace(place);
  pending ??= window.setTimeout(flushAddress, ADDRESS_DELAY_MS);
}

function readAddress(): void {
  clearTimeout(pending);
  pending = undefined;
  const { place, firmware, problems } = decodeAddress(location.hash);
  setPlace(place);
  notify(problems.length > 0 ? `Part of this link could not be used: ${problems.join('; ')}.` : undefined);
  library.manifest().then(
    (manifest) => {
      useNavigation.setState({ manifest });
      if (firmware === undefined || firmware === manifest.firmware || problems.length > 0) return;
      notify(
        'The firmware has changed since this link was made, so its cursor and breakpoints may have shifted.',
      );
    },
    () => {}, // The run needs the manifest too, and reports its loss.
  );
}

export function followAddress(): void {
  readAddress();
  addEventListener('popstate', readAddress);
}
