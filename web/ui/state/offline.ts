/** The page's side of working offline. */
import { create } from 'zustand';
import { showNotice } from '../kit/notices';

/** True once the browser holds the whole site. */
export const useIsAvailableOffline = create<boolean>(() => false);

/** The first screen gets the connection to itself for this long. */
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
    // The files that this page was loaded from are gone.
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

/** Browsers allow this only over HTTPS, or on this computer. Elsewhere the site works as long as there is a connection. */
export function enableOfflineUse(): void {
  const isEmbedded = window.top !== window;
  if (import.meta.env.PROD && 'serviceWorker' in navigator && !isEmbedded)
    setTimeout(() => void register().catch(() => {}), DELAY_MS);
}
