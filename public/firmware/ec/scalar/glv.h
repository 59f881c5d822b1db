/* A curve y^2 = x^3 + b of prime order n, on which φ(x, y) = (β·x, y) multiplies by λ (Gallant,
 * Lambert and Vanstone). The field's header defines its GLV_ constants. */
#ifndef GLV_H
#define GLV_H

#include "jsf.h"

/* r = k·p, as k1·p + k2·φ(p) with k = k1 + k2·λ mod n, where k1 and k2 have half the length.
 *
 * k and all coordinates are plain little-endian integers. The caller checks that 1 <= k < n and
 * that p is on the curve. r may alias an input. Not re-entrant.
 *
 * The path and the time depend on k. As in the paper, this method is built for speed alone. */
#define glv_mul FIELD_SYMBOL(glv)
void glv_mul(point *r, const number k, const point *p);

#endif
