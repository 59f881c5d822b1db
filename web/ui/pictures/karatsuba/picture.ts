import { hasKaratsubaTree } from '../../../analysis/product/coverage';
import { rhombusOf } from '../../../analysis/product/rhombus';
import { Program } from '../../../avr/formats/program';
import type { Call } from '../../../run/record';
import type { Run } from '../../../run/run';
import { lazyComponent } from '../../kit/lazy';
import { isPlainProductCall, plainProductNear } from '../calls';
import type { Picture } from '../picture';

const KaratsubaView = lazyComponent(async () => (await import('./KaratsubaView')).KaratsubaView);

/**
 * Caches whether a program uses Karatsuba. That does not depend on the inputs, and takes an animation frame to find
 * out.
 */
const hasTreeByProgram = new WeakMap<Program, boolean>();

function hasTree(run: Run, product: Call): boolean {
  const found = hasTreeByProgram.get(run.program) ?? hasKaratsubaTree(rhombusOf(run, product));
  hasTreeByProgram.set(run.program, found);
  return found;
}

export const KARATSUBA_PICTURE: Picture = {
  title: () => 'Karatsuba',
  fits(run) {
    const product = plainProductNear(run, 0);
    return product !== undefined && hasTree(run, product);
  },
  draws: isPlainProductCall,
  componentFor: () => KaratsubaView,
};
