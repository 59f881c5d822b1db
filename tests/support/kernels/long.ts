import { assets } from '../runs';

const { kernels } = await assets.manifest();

/** The slowest tests of these are in the `.long` files. The RSR ladder stands for them in `npm test`. */
export const isLong = ({ id }) => kernels[id].exampleCycles > 2_000_000 && id !== 'p256/smul/coz-ladder';
