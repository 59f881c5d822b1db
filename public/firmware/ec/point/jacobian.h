/* Jacobian coordinates: (X, Y, Z) is the point (X / Z^2, Y / Z^3), and Z = 0 mod p is the point at
 * infinity. Coordinates are in the field's stored form. All of this is constant time. */
#ifndef JACOBIAN_H
#define JACOBIAN_H

#include "point.h"

typedef struct {
    point xy;
    fe z;
} jacobian;

#define jacobian_from_affine FIELD_SYMBOL(from_affine)
void jacobian_from_affine(jacobian *r, const point *p);

/* r = 2p on a curve with a = CURVE_A, which the field's header defines. r may alias p.
 * 4M + 4S + 12A for a = -3, and 3M + 4S + 10A for a = 0. With CURVE_A_BYTES instead, a is any
 * element, as in Table 5 of Kargl et al.: 4M + 6S + 11A. */
#define jacobian_double FIELD_SYMBOL(jacobian_double)
void jacobian_double(jacobian *r, const jacobian *p);

/* r = p + q for an affine q and a finite p. r may alias p or q. 8M + 3S + 7A. If p = ±q then Z is
 * 0, which is correct only for p = -q. X is then 0 if and only if p = q. */
#define jacobian_add FIELD_SYMBOL(mixed_add)
void jacobian_add(jacobian *r, const jacobian *p, const point *q);

/* r = p + q as above, for any finite Jacobian q (jacobian_full_add.c). 12M + 4S + 7A. */
#define jacobian_sum FIELD_SYMBOL(jacobian_add)
void jacobian_sum(jacobian *r, const jacobian *p, const jacobian *q);

#endif
