import { version } from '../../package.json';

/** What a saved figure came from. */
export interface Provenance {
  /** Of the explorer. */
  version: string;
  /** The hash of all its images. */
  firmware: string;
  /** Of the inputs, if they came from one. */
  seed?: number;
}

export const provenanceOf = ({ firmware }: { firmware: string }, seed?: number): Provenance => ({
  version,
  firmware,
  seed,
});

export const versionText = ({ version, firmware }: Provenance): string =>
  `AVR ECC Explorer ${version}, firmware ${firmware}`;

export const creditOf = (provenance: Provenance): string =>
  `${versionText(provenance)}, ${provenance.seed === undefined ? 'no seed' : `seed ${provenance.seed}`}`;
