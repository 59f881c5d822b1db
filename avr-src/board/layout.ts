/** Where the board harness and its job lie in flash, in bytes. Both are below 64 KB, which is as far as LPM reads. */
export const HARNESS_AT = 0xe000;
export const JOB_AT = 0xe400;
