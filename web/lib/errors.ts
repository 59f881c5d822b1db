/** A file or text cannot be read. The message tells the user why. */
export class FormatError extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
