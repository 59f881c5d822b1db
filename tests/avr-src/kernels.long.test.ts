import { describeContract } from '../support/kernels/contract';
import { isLong } from '../support/kernels/long';
import { kernelsWhere } from '../support/kernels/select';

kernelsWhere(isLong).forEach(describeContract);
