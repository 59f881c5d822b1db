import { button, expect } from './explorer';

export const verdict = (page) => page.getByRole('region', { name: 'Verdict' });
export const code = (page) => page.locator('.cm-content');
export const load = (page, ...files) => page.locator('input[type=file]').setInputFiles(files);

/** Waits for the verdict, and for the picture of any inputs other than the example, which another worker runs. */
export async function says(page, text) {
  const status = verdict(page).getByRole('status');
  await status.waitFor();
  await expect(status).toHaveText(text);
  await page.locator('.stage .run-progress.is-running').waitFor({ state: 'detached' });
}

export async function startSmall(page) {
  await page.goto('#/lab');
  await button(page, 'Start with a small multiplication').click();
  await says(page, 'Passes');
}

/** Selects the first place in the editor that has this text. */
export async function find(page, text) {
  await code(page).press('Control+Home');
  await page.keyboard.press('Control+f');
  await page.keyboard.press('Control+a');
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
}
