/** The unrolled products over an Optimal Prime Field. */
import { modulusText } from '../../../curves/opf';
import { fieldRoutines, type Routine } from '../../emit/routine';
import { type CiocMethod, integratedProduct } from './cioc';
import { karatsubaThenReduce } from './karatsuba';
import type { OpfParams } from '../../../curves/curve';

export const unrolledProduct = (params: OpfParams, method: CiocMethod | 'karatsuba'): Routine =>
  fieldRoutines(modulusText(params), params.bits / 8)(
    `opf${params.bits}_mul_${method}`,
    `r = A·B / 2^${params.bits} mod p`,
    (asm) =>
      method === 'karatsuba' ? karatsubaThenReduce(asm, params) : integratedProduct(asm, params, method),
  );
