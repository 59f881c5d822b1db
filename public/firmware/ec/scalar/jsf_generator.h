#ifndef JSF_GENERATOR_H
#define JSF_GENERATOR_H

#include "jsf.h"

/* r = k·G + l·q with joint doublings, for any k and l and any q on the curve; or SUM_AT_INFINITY.
 *
 * Scalars and coordinates are plain little-endian integers. r may alias any input. Not re-entrant.
 * The path and the time depend on all inputs, which must be public. */
#define jsf_mul FIELD_SYMBOL(jsf)
status jsf_mul(point *r, const number k, const number l, const point *q);

#endif
