#include "modular.h"

void mod_reduce(num *r, const num *a, const num *m) {
    num quotient;
    num_divide(&quotient, r, a, m);
}

void mod_add(num *r, const num *a, const num *b, const num *m) {
    num_add(r, a, b);
    mod_reduce(r, r, m);
}

void mod_sub(num *r, const num *a, const num *b, const num *m) {
    num negated;
    mod_reduce(&negated, b, m);
    num_sub(&negated, m, &negated);
    mod_add(r, a, &negated, m);
}

void mod_mul(num *r, const num *a, const num *b, const num *m) {
    num_mul(r, a, b);
    mod_reduce(r, r, m);
}

/* The extended Euclidean algorithm. Invariant: remainder[0] = -factor[0]·b and remainder[1] =
 * +factor[1]·b mod m. */
bool mod_div(num *r, const num *a, const num *b, const num *m) {
    num remainder[2], factor[2], quotient;
    num_copy(&remainder[0], m);
    mod_reduce(&remainder[1], b, m);
    num_set(&factor[0], 0);
    num_set(&factor[1], 1);

    int larger = 0;
    for (; remainder[!larger].size > 0; larger = !larger) {
        num_divide(&quotient, &remainder[larger], &remainder[larger], &remainder[!larger]);
        num_mul(&quotient, &quotient, &factor[!larger]);
        num_add(&factor[larger], &factor[larger], &quotient);
    }
    if (num_bits(&remainder[larger]) != 1) {
        return false;
    }
    if (larger == 0) {
        num_sub(&factor[0], m, &factor[0]);
    }
    mod_mul(r, a, &factor[larger], m);
    return true;
}
