/** The service worker. It keeps a copy of the whole site, so that one version's code never meets another's firmware. */
import { type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

/** Filled in by scripts/offline.ts. */
declare const SITE_FILES: PrecacheEntry[];
declare const self: EventTarget & { skipWaiting(): Promise<void>; clients: { claim(): Promise<void> } };

// A course site may add fields of its own to the address.
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });

self.addEventListener('activate', () => void self.clients.claim());
// A newer version otherwise waits until no tab shows the older one.
self.addEventListener('message', () => void self.skipWaiting());
