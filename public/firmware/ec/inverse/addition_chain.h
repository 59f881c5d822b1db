/* The step of an addition chain for a fixed exponent. */
#ifndef ADDITION_CHAIN_H
#define ADDITION_CHAIN_H

#include "../field/field.h"

/* r = a^(2^n)·b for n >= 1, which appends n bits to the exponent. r may alias a, but not b. */
#define shift_in FIELD_SYMBOL(shift_in)
static void shift_in(fe r, const fe a, uint8_t n, const fe b) {
    fe_sqr(r, a);
    while (--n) {
        fe_sqr(r, r);
    }
    fe_mul(r, r, b);
}

#endif
