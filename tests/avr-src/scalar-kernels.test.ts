import { KERNELS } from '../../web/catalog/catalog';
import { describeContract } from '../support/contract';

KERNELS.filter(({ operation }) => operation === 'smul').forEach(describeContract);
