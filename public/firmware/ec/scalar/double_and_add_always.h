#ifndef DOUBLE_AND_ADD_ALWAYS_H
#define DOUBLE_AND_ADD_ALWAYS_H

#include "../point/point.h"

/* r = k·p by double-and-add-always, from the top bit down: in López-Dahab coordinates over a binary
 * field, and else in Jacobian ones. k is a plain integer, and the coordinates are fully reduced.
 *
 * The caller checks that 1 <= k < n, and that p is on the curve and not of order 2 or 4. r may
 * alias an input. Not re-entrant. The instruction sequence is the same for all inputs, and key bits
 * select addresses. It is open to safe-error attacks: a fault injected into a dummy addition leaves
 * the result correct, which reveals that the bit is 0. */
#define double_and_add_always FIELD_SYMBOL(double_and_add_always)
void double_and_add_always(point *r, const uint8_t k[(SCALAR_BITS + 7) / 8], const point *p);

#endif
