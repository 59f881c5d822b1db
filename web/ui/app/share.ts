import { messageOf } from '../../lib/errors';
import { USER_KERNEL_ID } from '../../routes/lab-url';
import { showToast, showNotice } from '../kit/notices';
import { flushUrl, urlOf, useNavigation } from '../state/navigation';

/**
 * The full link for a hash, with any user kernels packed into it. If that fails, it shows a notice and returns
 * undefined.
 */
async function linkTo(hash: string): Promise<string | undefined> {
  try {
    const works = hash.match(USER_KERNEL_ID)
      ? await (await import('../state/user-kernels/links')).workFieldsFor(hash)
      : '';
    return new URL(hash, location.href).href + works;
  } catch (error) {
    showNotice(`No link was copied: ${messageOf(error)}.`);
    return undefined;
  }
}

async function copyToClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Copies a link to what the screen shows. */
export async function share(): Promise<void> {
  flushUrl();
  const link = await linkTo(location.hash);
  if (!link) return;
  const held = location.hash.match(USER_KERNEL_ID) ? 'your kernel and its inputs' : 'its inputs';
  if (await copyToClipboard(link)) return showToast(`Link copied. It opens this view, and holds ${held}.`);
  history.replaceState(null, '', link);
  showNotice('The browser refused to copy. The address bar holds the same link.');
}

/** Copies the HTML that shows this view within another page. */
export async function shareEmbed(): Promise<void> {
  const src = await linkTo(urlOf(useNavigation.getState().route, { mode: 'embed' }));
  if (!src) return;
  const frame = document.createElement('iframe');
  const { outerHTML } = Object.assign(frame, { src, title: document.title, width: '100%', height: '680' });
  if (await copyToClipboard(outerHTML))
    showToast('An iframe of this view is copied. Paste it into the HTML of your page.');
  else showNotice(`The browser refused to copy. Paste this into the HTML of your page: ${outerHTML}`);
}
