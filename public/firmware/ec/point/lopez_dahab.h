/* López-Dahab coordinates on y^2 + x·y = x^3 + b: (X, Y, Z) is the point (X / Z, Y / Z^2), and Z =
 * 0 is the point at infinity. In each formula r may alias an input. All of this is constant time.
 */
#ifndef LOPEZ_DAHAB_H
#define LOPEZ_DAHAB_H

#include "point.h"

typedef struct {
    point xy;
    fe z;
} ld_point;

/* r = 2p. 4M + 5S + 3A; a curve with a term a·x^2 would take one product more. */
#define ld_double FIELD_SYMBOL(ld_double)
void ld_double(ld_point *r, const ld_point *p);

/* r = p + q for finite points. If p = ±q then Z is 0, which is correct only for p = -q. 13M + 4S +
 * 9A. */
#define ld_sum FIELD_SYMBOL(ld_add)
void ld_sum(ld_point *r, const ld_point *p, const ld_point *q);

/* r = p + q as above, for an affine q. 8M + 5S + 8A. */
#define ld_add FIELD_SYMBOL(mixed_add)
void ld_add(ld_point *r, const ld_point *p, const point *q);

#endif
