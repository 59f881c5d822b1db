/* Two scalar multiplications with one run of doublings, by the joint sparse form. The path and the
 * time depend on all inputs. Not re-entrant. */
#ifndef JSF_H
#define JSF_H

#include "../bytes.h"
#include "../point/point.h"
#include "../status.h"

/* r = k·P + l·Q as plain integers, for any P and Q in walk_table[0] and [1]; or SUM_AT_INFINITY.
 *
 * Neither scalar's magnitude is longer than JSF_BITS, which the field's header defines. Where that
 * leaves them room, they may be negative, in two's complement. r may alias either. */
#define jsf_sum FIELD_SYMBOL(jsf_sum)
status jsf_sum(point *r, const number k, const number l);

#endif
