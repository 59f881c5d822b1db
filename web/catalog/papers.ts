export interface Paper {
  /** As in running text. */
  short: string;
  citation: string;
  url?: string;
}

/** A figure that someone else measured. */
export interface Published {
  cycles: number;
  /** Which of our two counts it is comparable with. */
  counts: 'cycles' | 'bodyCycles';
  flashBytes?: number;
  paper: Paper;
}

export const PARK: Paper = {
  short: 'Park et al.',
  citation:
    'Park, Chang, Lee and Hong: Fast Implementation of NIST P-256 Elliptic Curve Cryptography on 8-Bit AVR ' +
    'Processor. Applied Sciences 10(24), 2020.',
  url: 'https://doi.org/10.3390/app10248816',
};

export const ZHOU: Paper = {
  short: 'Zhou et al.',
  citation: 'Zhou et al., as quoted in Tables 2 and 3 of Park et al.',
};
