import { KERNELS } from '../../web/catalog/kernels/kernels';
import { describeContract } from '../support/kernels/contract';
import { isLong } from '../support/kernels/long';

KERNELS.filter(isLong).forEach(describeContract);
