const TINTS: Record<string, string | undefined> = {
  M: 'tint-mul',
  S: 'tint-a',
  C: 'tint-h',
  A: 'tint-t',
  Inv: 'tint-m',
};

/** The colour class for the letter of a field operation. Any other letter is grey. */
export const tintOfPart = (letter: string): string => TINTS[letter] ?? 'tint-none';
