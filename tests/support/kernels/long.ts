import { MANIFEST } from './figures';

/** The slowest tests of these kernels are in the `.long` files. The RSR ladder stands for them in `npm test`. */
export const isLong = ({ id }) =>
  MANIFEST.kernels[id].exampleCycles > 2_000_000 && id !== 'p256/smul/coz-ladder';
