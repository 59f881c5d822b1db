/** A place as the part of an address after `#`. The format is described in docs/explorer.md. */
import { parseSetting } from '../analysis/cost/mote';
import { KEY_CHANGES } from '../analysis/protocols/protocols';
import { RAM_END } from '../avr/isa/chip';
import { INTEGERS } from '../catalog/kernels/integer/methods';
import { notationsOf, usualNotationOf } from '../catalog/notation/operands';
import { readToy } from '../lessons/toy/settings';
import { kernelNamed } from '../run/execute';
import { MAX_SEED } from '../run/random';
import { compareFields, readCompare } from './compare-url';
import { debuggerFields, readDebugger, readSpeed } from './debugger-url';
import { type Frame, frameFields, readFrame } from './frame';
import { labFields, readLab } from './lab-url';
import { leaksFields, readLeaks } from './leaks-url';
import {
  type ExplorePlace,
  explorePlace,
  FIRST_GALLERY,
  FIRST_PROTOCOLS,
  type GalleryPlace,
  type Place,
  type ProtocolsPlace,
  VIEWS,
} from './route';
import { type Fields, listField, Query } from '../run/query';
import { readRequest, requestFields } from '../run/request-fields';

const VERSION = 1;

/** These show nothing of the catalogue's firmware. */
const APART: Place['screen'][] = ['lab', 'lessons', 'toy'];

export function encodeAddress(place: Place, firmware?: string, frame: Frame = {}): string {
  const fw = APART.includes(place.screen) ? undefined : firmware;
  const query = Object.entries({ v: VERSION, ...fieldsOf(place), ...frameFields(frame), fw })
    .filter(([, value]) => value !== undefined)
    .map(
      ([name, value]) =>
        `${name}=${encodeURIComponent(`${value}`.toWellFormed()).replace(/%2[CF]/g, decodeURIComponent)}`,
    );
  const path =
    'kernel' in place
      ? `${place.screen}/${place.kernel}`
      : (place.screen === 'lab' && place.work) || place.screen;
  return `#/${path}?${query.join('&')}`;
}

function fieldsOf(place: Place): Fields {
  switch (place.screen) {
    case 'explore':
      return exploreFields(place);
    case 'compare':
      return compareFields(place);
    case 'leaks':
      return leaksFields(place);
    case 'lab':
      return labFields(place);
    case 'gallery':
      return { bits: place.bits, at: place.cursor, speed: place.speed };
    case 'race':
      return { at: place.cursor, speed: place.speed };
    case 'lessons':
      return {};
    case 'toy':
      return { method: place.method, k: place.k, at: place.cursor };
    case 'protocols': {
      const usual = protocolFields(FIRST_PROTOCOLS);
      return Object.fromEntries(
        Object.entries(protocolFields(place)).filter(([name, value]) => value !== usual[name]),
      );
    }
  }
}

const protocolFields = ({ seed, exchangeKey, signerKey, sent, received, mote }: ProtocolsPlace): Fields => ({
  seed,
  ecdh: exchangeKey,
  ecdsa: signerKey,
  sent,
  received,
  mhz: mote.megahertz,
  ma: mote.milliamps,
  volts: mote.volts,
});

function exploreFields(place: ExplorePlace): Fields {
  return {
    ...requestFields(place),
    as: place.notation === explorePlace(place.kernel).notation ? undefined : place.notation,
    message: place.message || undefined,
    view: place.view,
    at: place.cursor,
    zoom: place.zoom || undefined,
    break: listField(place.breakpoints),
    watch: listField(place.watchpoints),
    ...debuggerFields(place),
  };
}

export interface Decoded {
  place: Place;
  frame: Frame;
  /** The firmware that the link was made with, if it says. */
  firmware?: string;
  /** What could not be understood, and was left out. */
  problems: string[];
}

/** Never fails: a damaged address gives as much of its place as can be read. */
export function decodeAddress(hash: string): Decoded {
  const [, path, search] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) as string[];
  const [screen, ...rest] = path.split('/').filter(Boolean);
  const query = new Query(search);
  if ((query.whole('v', Infinity) ?? VERSION) > VERSION) {
    query.problems.push(
      'it was made by a newer version of the explorer, and may not show all that it should',
    );
  }
  return {
    place: readPlace(screen, rest.join('/'), query),
    frame: readFrame(query),
    firmware: query.params.get('fw') ?? undefined,
    problems: query.problems,
  };
}

function readPlace(screen: string | undefined, id: string, query: Query): Place {
  switch (screen) {
    case 'compare':
      return readCompare(query);
    case 'leaks':
      return readLeaks(id, query);
    case 'lab':
      return readLab(id, query);
    case 'gallery':
      return readGallery(query);
    case 'race':
      return { screen, cursor: query.whole('at', Number.MAX_SAFE_INTEGER), speed: readSpeed(query) };
    case 'protocols':
      return readProtocols(query);
    case 'lessons':
      return { screen };
    case 'toy':
      return { screen, ...readToy(query), cursor: query.whole('at', Number.MAX_SAFE_INTEGER) };
    case 'explore':
      return readExplore(id, query);
    default:
      if (screen) query.problems.push(`there is no screen called "${screen}"`);
      return readExplore('', query);
  }
}

function readGallery(query: Query): GalleryPlace {
  const sizes = INTEGERS.map(({ bytes }) => 8 * bytes);
  return {
    screen: 'gallery',
    bits: query.oneOf('bits', sizes) ?? FIRST_GALLERY.bits,
    cursor: query.whole('at', Number.MAX_SAFE_INTEGER),
    speed: readSpeed(query),
  };
}

function readProtocols(query: Query): ProtocolsPlace {
  const { seed, exchangeKey, signerKey, sent, mote } = FIRST_PROTOCOLS;
  return {
    screen: 'protocols',
    seed: query.whole('seed', MAX_SEED) ?? seed,
    exchangeKey: query.oneOf('ecdh', KEY_CHANGES) ?? exchangeKey,
    signerKey: query.oneOf('ecdsa', KEY_CHANGES) ?? signerKey,
    sent: query.params.get('sent') ?? sent,
    received: query.params.get('received') ?? undefined,
    mote: {
      megahertz: query.read('mhz', parseSetting) ?? mote.megahertz,
      milliamps: query.read('ma', parseSetting) ?? mote.milliamps,
      volts: query.read('volts', parseSetting) ?? mote.volts,
    },
  };
}

function readExplore(id: string, query: Query): ExplorePlace {
  const request = readRequest(id || explorePlace().kernel, query);
  if (!request) return explorePlace();
  const kernel = kernelNamed(request.kernel);
  return {
    screen: 'explore',
    ...request,
    notation: query.oneOf('as', notationsOf(kernel)) ?? usualNotationOf(kernel),
    message: query.params.get('message') ?? undefined,
    view: query.oneOf('view', VIEWS),
    cursor: query.whole('at', Number.MAX_SAFE_INTEGER),
    zoom: query.whole('zoom', 99) ?? 0,
    breakpoints: query.symbols('break'),
    watchpoints: query.wholes('watch', RAM_END - 1),
    ...readDebugger(query),
  };
}
