import { KERNELS } from '../../web/catalog/kernels/kernels';
import { describeContract } from '../support/contract';
import { isLong } from '../support/long';

KERNELS.filter(isLong).forEach(describeContract);
