/** The user's preferences, in localStorage. Where storage is blocked, a choice lasts only until the page is closed. */

const keyOf = (name: string): string => `avr-ecc-explorer/${name}/v1`;

export function storedChoice<T extends string>(name: string, choices: readonly T[]): T | undefined {
  try {
    return choices.find((choice) => choice === localStorage.getItem(keyOf(name)));
  } catch {
    return undefined;
  }
}

export function storeChoice(name: string, choice: string): void {
  try {
    localStorage.setItem(keyOf(name), choice);
  } catch {
    // Storage is blocked or full, so the choice is not remembered.
  }
}
