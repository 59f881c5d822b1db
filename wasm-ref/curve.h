/* The curve B·y^2 = x^3 + A·x^2 + a·x + b, in affine coordinates. Weierstrass's form has A = 0 and
 * B = 1, and Montgomery's has a = 1 and b = 0. In characteristic 2 it is y^2 + x·y = x^3 + A·x^2 +
 * b, with a = 0 and B = 1. */
#ifndef CURVE_H
#define CURVE_H

#include "field.h"

typedef struct {
    field f;
    num a, b, A, B;
} curve;

/* All three members are numbers, so that a caller needs to know only one layout. */
typedef struct {
    num x, y;
    num finite; /* 0 for the point at infinity, else 1 */
} point;

void curve_negate(point *p, const curve *c);

/* r = p + q for any two points of the curve. r may alias either. */
void curve_add(point *r, const curve *c, const point *p, const point *q);

/* r = k·p for any k, by doubling and adding. r must not alias p. */
void curve_mul(point *r, const curve *c, const num *k, const point *p);

/* r = x^3 + A·x^2 + a·x + b. r must not alias x. */
void curve_cubic(num *r, const curve *c, const num *x);

/* Chooses p's y and the curve's B (in characteristic 2, its A) so that p lies on the curve. The x
 * of a multiple of p does not depend on that choice, so x-only kernels can be checked without a
 * square root. */
void curve_fit(curve *c, point *p);

#endif
