/** The kernels that a newcomer should open first, from the simplest to the largest. */
import { builtInKernel } from '../catalog/catalog';
import { type ExploreRoute, exploreRoute, type View } from './route';

export interface Recommendation {
  title: string;
  /** What the kernel computes, in a few words. */
  note: string;
  route: ExploreRoute;
}

const recommend = (title: string, note: string, id: string, view?: View): Recommendation => ({
  title,
  note,
  route: { ...exploreRoute(builtInKernel(id)), view },
});

export const RECOMMENDED: Recommendation[] = [
  recommend('Long multiplication', '4 bytes by 4', 'mp32/mul/operand-caching'),
  recommend('Karatsuba’s method', '3 products, not 4', 'mp64/mul/karatsuba', 'karatsuba'),
  recommend('Folding a product', 'modulo a prime', 'p192/mul/coc', 'reduction'),
  recommend('Adding two points', 'on P-256', 'p256/point-add/coz'),
  recommend('Montgomery’s ladder', 'bit by bit', 'p256/smul/coz-ladder'),
];
