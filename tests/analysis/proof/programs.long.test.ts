import { DEPTH } from '../../support/depth';
import { testSoundness } from '../../support/proof/soundness';

testSoundness(1000, 100 * DEPTH);
