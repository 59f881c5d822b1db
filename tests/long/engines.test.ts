import { describe } from 'vitest';
import { KERNELS } from '../../web/catalog/catalog';
import { isLong } from '../support/long';
import { testSameRecording } from '../support/recordings';

describe.each(KERNELS.filter(isLong))('$id', testSameRecording);
