import { describe } from 'vitest';
import { isLong } from '../support/kernels/long';
import { testBothEngines } from '../support/recordings';
import { kernelsWhere } from '../support/kernels/select';

describe.each(kernelsWhere(isLong))('$id', testBothEngines);
