/** Registers the service worker, which caches the site for offline use, and offers its updates. */
import { create } from 'zustand';
import { showNotice } from '../kit/notices';

/** True once the service worker has cached the whole site. */
export const useIsAvailableOffline = create<boolean>(() => false);

/** Caching starts after this delay, so that it does not compete with the first screen for bandwidth. */
const DELAY_MS = 2000;

function offerUpdate({ waiting }: ServiceWorkerRegistration): void {
  if (!waiting || !navigator.serviceWorker.controller) return;
  showNotice('A newer version of the explorer is ready. Your work is kept.', {
    label: 'Load it',
    run: () => waiting.postMessage('take over'),
  });
}

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  let isControlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    // A new version has taken over, and the files that this page would load lazily are gone from the cache.
    if (isControlled) location.reload();
    isControlled = true;
  });
  void serviceWorker.ready.then(() => useIsAvailableOffline.setState(true));
  const registration = await serviceWorker.register('offline.js');
  offerUpdate(registration);
  const watch = (): void =>
    registration.installing?.addEventListener('statechange', () => offerUpdate(registration));
  watch();
  registration.addEventListener('updatefound', watch);
}

/** Browsers allow service workers only over HTTPS or on localhost. Elsewhere the site needs a connection. */
export function enableOfflineUse(): void {
  const isEmbedded = window.top !== window;
  if (import.meta.env.PROD && 'serviceWorker' in navigator && !isEmbedded)
    setTimeout(() => void register().catch(() => {}), DELAY_MS);
}
