#ifndef LADDER_COZ_H
#define LADDER_COZ_H

#include "../point/coz.h"

/* r = k·p by the (X, Y)-only co-Z Montgomery ladder, on a curve with a = -3.
 *
 * k and all coordinates are plain little-endian integers. The caller checks that 1 <= k < n and
 * that p is on the curve; no scalar or point is exceptional. r may alias p or k. Not re-entrant.
 *
 * The instruction sequence is the same for all inputs. Key bits do select addresses, which costs no
 * time on a chip without a cache, but can show in its power consumption. */
#define ladder FIELD_SYMBOL(ladder)
void ladder(point *r, const uint8_t k[FE_BYTES], const point *p);

#endif
