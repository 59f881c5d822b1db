import { version } from '../../package.json';

/** The versions and the seed that are needed to reproduce an exported file. */
export interface Provenance {
  /** The version of the explorer. */
  version: string;
  /** The hash of all firmware images. */
  firmware: string;
  /** The seed of the inputs, if they were generated from one. */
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
