/** The light or dark theme. It follows the system's setting until the user chooses one. */
import { storeChoice, storedChoice } from '../state/preferences';

const root = document.documentElement;

export function restoreTheme(): void {
  const theme = storedChoice('theme', ['light', 'dark']);
  if (theme) root.dataset.theme = theme;
}

export function toggleTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  root.dataset.theme = (root.dataset.theme ?? system) === 'dark' ? 'light' : 'dark';
  storeChoice('theme', root.dataset.theme);
}
