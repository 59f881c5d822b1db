import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';

export { expect };

/** Every test also fails on a console error, or on a request that leaves the site. */
export const test = base.extend({
  expectsErrors: [false, { option: true }],
  page: async ({ page, baseURL, expectsErrors }, use) => {
    const problems = [];
    page.on(
      'console',
      (message) => message.type() === 'error' && !expectsErrors && problems.push(message.text()),
    );
    page.on('pageerror', (error) => problems.push(error.message));
    page.on(
      'request',
      (request) =>
        request
          .url()
          .replace(/^blob:/, '')
          .startsWith(baseURL) || problems.push(request.url()),
    );
    await use(page);
    expect(problems).toEqual([]);
  },
});

/**
 * The helpers wait for an element with `waitFor`. An `expect` describes the whole page for its error message each
 * time that it polls for a missing element, which took a tenth of the browser's time.
 */
export async function open(page, route = '') {
  await page.goto(`#/explore/${route}`);
  await page.getByText('matches the reference').waitFor();
  await page.locator('.picture').waitFor();
}

export const button = (page, name) => page.getByRole('button', { name });
export const cycleField = (page) => page.getByLabel('Cycle', { exact: true });
export const cycle = async (page) => Number((await cycleField(page).inputValue()).replaceAll(',', ''));
export const currentLine = (page) => page.locator('.listing [aria-current=step]');
export const field = (page, name) => page.getByRole('textbox', { name, exact: true });
export const result = (page, name) => page.getByLabel(`Result ${name}`, { exact: true });

export async function enter(input, text) {
  await input.fill(text);
  await input.press('Enter');
}

/** Waits until Compare has measured all that it shows. */
export const measured = (page) => page.getByText(/agrees? with the reference/).waitFor();

/** Presses Share, and gives the link that it copies. */
export async function sharedLink(page) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Share').click();
  await page.getByText('Link copied').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** The built command line. */
export const avrEcc = (line, input) =>
  execFileSync('node', ['dist/cli/main.js', ...line.split(' ')], { input, encoding: 'utf8', stdio: 'pipe' });

/** Presses a button, and gives the name and the bytes of the file that it saves. */
export async function saved(page, pressed) {
  const [download] = await Promise.all([page.waitForEvent('download'), pressed.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
