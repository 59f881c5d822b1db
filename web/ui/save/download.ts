import { type Provenance, provenanceOf } from '../../export/provenance';
import { messageOf } from '../../lib/errors';
import type { Table } from '../../lib/table';
import { showNotice } from '../kit/notices';
import { assets } from '../state/jobs/runner';

/** Something on the screen that can be taken away. */
export interface Exportable {
  /** The start of its files' names. */
  name: string;
  /** What it is of, where neither its title nor the route says. */
  subject?: string;
  /** Whose figures a picture shows. Its tables say so in their titles. */
  credit?: string;
  seed?: number;
  /** Without them, those that it shows. */
  tables?: Table[];
  isPicture?: boolean;
}

/** A browser starts to read the file a moment after the click. */
const REVOKE_DELAY_MS = 60_000;

export const safeFileName = (name: string): string => name.replace(/[^\p{L}\p{M}\p{N}_.]+/gu, '-');

/** Hands the user what `make` makes, or says why it could not and returns false. */
export async function download(
  name: string,
  seed: number | undefined,
  make: (provenance: Provenance) => BlobPart | Promise<BlobPart>,
): Promise<boolean> {
  try {
    const href = URL.createObjectURL(
      new Blob([await make(provenanceOf(await assets.manifest(), seed))], {
        type: 'application/octet-stream',
      }),
    );
    Object.assign(document.createElement('a'), {
      href,
      download: safeFileName(name),
    }).click();
    setTimeout(() => URL.revokeObjectURL(href), REVOKE_DELAY_MS);
    return true;
  } catch (error) {
    showNotice(`${name} could not be saved: ${messageOf(error)}.`);
    return false;
  }
}
