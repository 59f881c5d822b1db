#ifndef DOUBLE_AND_ADD_H
#define DOUBLE_AND_ADD_H

#include "../point/point.h"

/* DELIBERATELY LEAKY, for teaching: never use it with a real key. Its time tells how many bits of k
 * are 1, and one power trace tells which.
 *
 * r = k·p by plain double-and-add. k and all coordinates are plain little-endian integers. The
 * caller checks that 1 <= k < n and that p is on the curve. r may alias p or k. Not re-entrant. */
#define double_and_add FIELD_SYMBOL(double_and_add)
void double_and_add(point *r, const uint8_t k[FE_BYTES], const point *p);

#endif
