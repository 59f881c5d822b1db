import { messageOf } from '../../run/errors';
import { OWN_ID } from './lab-address';
import { flushAddress } from './navigation';
import { mention, notify } from './notices';

/** Copies a link to what the screen shows. Kernels of the user's go into it whole. */
export async function share(): Promise<void> {
  flushAddress();
  const hasOwn = location.hash.match(OWN_ID) !== null;
  let link = location.href;
  try {
    if (hasOwn) link += await (await import('../lab/links')).workFieldsFor(location.hash);
  } catch (error) {
    return notify(`No link was copied: ${messageOf(error)}.`);
  }
  try {
    await navigator.clipboard.writeText(link);
    mention(
      `Link copied. It holds all that this screen shows, ${hasOwn ? 'your kernel' : 'inputs'} included.`,
    );
  } catch {
    history.replaceState(null, '', link);
    notify('The browser refused to copy. The address bar holds the same link.');
  }
}
