/** What the pictures need to know of how the record kernels were built. */
export {
  COMB,
  combSigns,
  DIVSTEPS_AT_ONCE,
  MOST_DIVSTEPS,
  NAF_WIDTHS,
  WINDOW_BITS,
} from '../../../../avr-src/gen/fast/parameters';
