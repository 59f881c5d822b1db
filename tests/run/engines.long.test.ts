import { describe } from 'vitest';
import { KERNELS } from '../../web/catalog/kernels/kernels';
import { isLong } from '../support/kernels/long';
import { testBothEngines } from '../support/recordings';

describe.each(KERNELS.filter(isLong))('$id', testBothEngines);
