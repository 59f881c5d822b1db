/* Scalar multiplication by signed odd digits, with inversion by safegcd. Scalars and coordinates
 * are plain little-endian integers. The caller checks that 1 <= k < n and that p is on the curve;
 * no scalar or point is exceptional. r may alias any input. Not re-entrant.
 *
 * The instruction sequence is the same for all inputs. Digits do select addresses, which costs no
 * time on a chip without a cache, but can show in its power consumption. */
#ifndef COMB_AND_WINDOW_H
#define COMB_AND_WINDOW_H

#include "../bytes.h"
#include "../point/point.h"

/* r = k·p by signed windows: WINDOW_BITS doublings and one addition for each digit. */
#define window_mul FIELD_SYMBOL(window)
void window_mul(point *r, const number k, const point *p);

/* r = k·G by a signed comb with two tables: one doubling and two additions for each column. */
#define comb_mul FIELD_SYMBOL(comb)
void comb_mul(point *r, const number k);

#endif
