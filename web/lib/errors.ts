/** The message says why a file cannot be read. */
export class FormatError extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
