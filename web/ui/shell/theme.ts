/** Light or dark: the system's choice, until the user makes one. */

const KEY = 'avr-ecc-explorer/theme/v1';
const root = document.documentElement;

export function restoreTheme(): void {
  try {
    const theme = localStorage.getItem(KEY);
    if (theme === 'light' || theme === 'dark') root.dataset.theme = theme;
  } catch {
    // Storage is blocked, so the system's choice stands.
  }
}

export function toggleTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  root.dataset.theme = (root.dataset.theme ?? system) === 'dark' ? 'light' : 'dark';
  try {
    localStorage.setItem(KEY, root.dataset.theme);
  } catch {
    // Storage is blocked, so the choice lasts as long as the page.
  }
}
