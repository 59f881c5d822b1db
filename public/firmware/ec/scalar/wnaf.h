#ifndef WNAF_H
#define WNAF_H

#include "../bytes.h"
#include "../point/point.h"
#include <stdbool.h>

/* Leaves k·G + l·q in walk_sum (point/accumulator.h), and returns whether that is finite. For any
 * plain k and l, and any plain q on the curve. The path and the time depend on all inputs, which
 * must be public.
 */
#define wnaf_sum FIELD_SYMBOL(wnaf)
bool wnaf_sum(const number k, const number l, const point *q);

#endif
