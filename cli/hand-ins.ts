/** Tells the hand-ins among a class's uploads from the other files. */
import { basename } from 'node:path';
import { HAND_IN, type HandIn, MAX_HAND_IN_BYTES, parseHandIn } from '../web/lessons/hand-in';
import { messageOf } from '../web/lib/errors';
import { count } from '../web/lib/format';
import { decodeText } from '../web/lib/text';
import type { Upload } from './uploads';

export type Classified =
  | { kind: 'hand-in'; handIn: HandIn }
  /** The file may be or contain a hand-in, but it cannot be read. */
  | { kind: 'unreadable'; problem: string }
  /** `other` is any other file of a user's. `system` is one that an operating system or git has left. */
  | { kind: 'other' | 'system' };

const SYSTEM_FILE = /(^|\/)(\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)$|(^|\/)\.git\//i;
const ARCHIVE = /\.(zip|7z|rar|tar|t?gz|bz2|xz)$/i;
const NAME_OF_HAND_IN = /\.(json|hand-in)\b/i;

/** A hand-in is recognised by its content. For any other file, the name only decides whether it was meant to be one. */
export function classifyUpload({ file, bytes, problem }: Upload): Classified {
  const unreadable = (cause: string): Classified => ({ kind: 'unreadable', problem: cause });
  const text = bytes && bytes.length <= MAX_HAND_IN_BYTES ? decodeText(bytes) : undefined;
  let cause = `it is larger than ${count(MAX_HAND_IN_BYTES)} bytes`;
  try {
    if (text !== undefined) return { kind: 'hand-in', handIn: parseHandIn(text) };
  } catch (error) {
    cause = messageOf(error);
  }
  if (SYSTEM_FILE.test(file)) return { kind: 'system' };
  if (problem) return unreadable(problem);
  if (ARCHIVE.test(file)) return unreadable('it is not a zip, and other archives must be unpacked first');
  const isMeantAsOne = NAME_OF_HAND_IN.test(basename(file)) || text?.includes(HAND_IN.format);
  return isMeantAsOne ? unreadable(cause) : { kind: 'other' };
}
