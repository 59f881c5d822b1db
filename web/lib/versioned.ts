/**
 * The JSON files that users keep. Each states its format and version, so that a later explorer knows how to read it.
 */
import { z } from 'zod';
import { FormatError } from './errors';
import { isGarbled, NOT_UTF8 } from './text';

export interface VersionedFormat {
  format: string;
  /** The newest version that this explorer reads. */
  version: number;
  /** The format's name in messages, as in “this is not …”. */
  what: string;
}

/**
 * Text in which every character matters, such as a name, so decoding errors are refused. Code may have them in
 * comments.
 */
export const exactText = z.string().refine((text) => !isGarbled(text), `this ${NOT_UTF8}`);

/** Validates a parsed JSON value. Throws a FormatError that says why it is not in this format. */
export function fromVersioned<T>(
  { format, version, what }: VersionedFormat,
  schema: z.ZodType<T>,
  value: unknown,
): T {
  const head = z.object({ format: z.literal(format), version: z.int().min(1) }).safeParse(value);
  if (!head.success) throw new FormatError(`this is not ${what}`);
  if (head.data.version > version)
    throw new FormatError(`it was saved by a newer explorer, in version ${head.data.version} of the format`);
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw new FormatError(`it is damaged at "${path.join('.')}": ${message}`);
}

export function parseVersioned<T>(kind: VersionedFormat, schema: z.ZodType<T>, text: string): T {
  try {
    return fromVersioned(kind, schema, JSON.parse(text));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new FormatError(
      text.includes('\0') ? `it ${NOT_UTF8}` : 'it is not valid JSON, and may be cut short or edited',
    );
  }
}
