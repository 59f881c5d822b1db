/** Whether the browser has promised to keep this site's storage. Without that promise, Safari clears it after a week away. */
import { create } from 'zustand';

export const useIsPersistent = create<boolean>(() => false);

/** A page that is not served securely has no `navigator.storage`. */
const storage = navigator.storage as StorageManager | undefined;

const recordAnswer = (answer: Promise<boolean> | undefined): void =>
  void answer?.then(useIsPersistent.setState, () => {});

recordAnswer(storage?.persisted());

let hasAsked = false;

/** Asks for persistent storage. Firefox prompts the user, so call this only once there is something to keep. */
export function requestPersistence(): void {
  if (!hasAsked) recordAnswer(storage?.persist());
  hasAsked = true;
}
