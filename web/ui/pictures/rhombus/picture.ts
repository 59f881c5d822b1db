import { productNear } from '../../../analysis/base/calls';
import { hasDoubleRhombus } from '../../../analysis/product/montgomery';
import { isBinary, isPolynomial } from '../../../catalog/model/curves';
import { lazyComponent } from '../../kit/lazy';
import { isProductCall } from '../calls';
import type { Picture } from '../picture';
import { RhombusView } from './RhombusView';

const CoefficientView = lazyComponent(
  async () => (await import('../extension/CoefficientView')).CoefficientView,
);
const DoubleRhombusView = lazyComponent(
  async () => (await import('../montgomery/DoubleRhombusView')).DoubleRhombusView,
);

export const RHOMBUS_PICTURE: Picture = {
  title: () => 'Rhombus',
  fits(run) {
    const { family, hints } = run.kernel;
    // The rhombus of an extension field needs the annotations in the listing, which an opaque binary lacks.
    return !isBinary(family) && Boolean(productNear(run, 0)) && !(isPolynomial(family) && hints?.isOpaque);
  },
  draws: isProductCall,
  componentFor(run, cursor = 0) {
    if (isPolynomial(run.kernel.family)) return CoefficientView;
    return hasDoubleRhombus(run, productNear(run, cursor)) ? DoubleRhombusView : RhombusView;
  },
};
