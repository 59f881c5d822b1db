import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Browser, Page } from '@playwright/test';

/** The headless shell is the same engine without the windows, and opens a page in half the time. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** How to start the system's Chromium, without its background traffic. */
export function chromiumOptions(): { executablePath: string; args: string[] } {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const executablePath = process.env.CHROMIUM ?? onPath;
  if (!executablePath) throw new Error('Chromium is not on PATH; install it, or set CHROMIUM to its path');
  const quiet = ['gpu', 'quic', 'background-networking', 'component-update', 'sync'].map(
    (part) => `--disable-${part}`,
  );
  return { executablePath, args: ['--no-first-run', ...quiet] };
}

/** Opens a page the size of a student's laptop screen, with the offline service worker blocked. */
export const laptopPage = (browser: Browser, baseURL: string): Promise<Page> =>
  browser.newPage({ baseURL, viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });
