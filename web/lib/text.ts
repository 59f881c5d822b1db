import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Decodes UTF-8, or UTF-16 after a byte-order mark. Each byte that cannot be decoded becomes U+FFFD. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);
