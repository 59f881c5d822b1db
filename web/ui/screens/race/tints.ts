const TINTS: Record<string, string | undefined> = {
  M: 'tint-mul',
  S: 'tint-a',
  A: 'tint-t',
  Inv: 'tint-m',
};

/** By the letter of a field operation. All else is grey. */
export const tintOfPart = (letter: string): string => TINTS[letter] ?? 'tint-none';
