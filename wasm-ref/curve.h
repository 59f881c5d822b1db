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

/* Gives p a y, and c a B, that suit p's x; in characteristic 2, an A. That does not enter into the
 * x of any multiple of p, so this serves where only x is known, and needs no square root. */
void curve_fit(curve *c, point *p);

#endif
