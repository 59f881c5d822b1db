import { testSoundness } from '../../support/proof/soundness';

testSoundness(0, 20);
