/* The curve y^2 = x^3 + a·x + b modulo a prime p, in affine coordinates. */
#ifndef CURVE_H
#define CURVE_H

#include "num.h"

typedef struct {
    num p, a, b;
} curve;

/* All three members are numbers, so that a caller needs to know only one layout. */
typedef struct {
    num x, y;
    num finite; /* 0 for the point at infinity, else 1 */
} point;

/* r = p + q for any two points of the curve. r may alias either. */
void curve_add(point *r, const curve *c, const point *p, const point *q);

/* r = k·p for any k, by doubling and adding. r must not alias p. */
void curve_mul(point *r, const curve *c, const num *k, const point *p);

#endif
