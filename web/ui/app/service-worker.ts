/** The service worker. It caches the whole site as one unit, so that code and firmware always have the same version. */
import { type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

/** Filled in by scripts/offline.ts. */
declare const SITE_FILES: PrecacheEntry[];
declare const self: EventTarget & { skipWaiting(): Promise<void>; clients: { claim(): Promise<void> } };

// A course site may add query parameters of its own to the URL.
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });

self.addEventListener('activate', () => void self.clients.claim());
// A newer version otherwise waits until no tab shows the older one.
self.addEventListener('message', () => void self.skipWaiting());
