#include "intermediates.h"

/* r = |a - b|. Returns whether a - b is negative. */
static bool distance(num *r, const num *a, const num *b) {
    const bool negative = num_compare(a, b) < 0;
    num_sub(r, negative ? b : a, negative ? a : b);
    return negative;
}

void karatsuba_split(karatsuba_level *r, const num *a, const num *b, uint32_t half_bits) {
    num base, low, high;
    num_power_of_two(&base, half_bits);
    num_divide(&r->a_high, &r->a_low, a, &base);
    num_divide(&r->b_high, &r->b_low, b, &base);

    const bool a_negative = distance(&r->a_difference, &r->a_low, &r->a_high);
    const bool b_negative = distance(&r->b_difference, &r->b_low, &r->b_high);
    num_set(&r->subtract, a_negative == b_negative);
    num_mul(&r->l, &r->a_low, &r->b_low);
    num_mul(&r->h, &r->a_high, &r->b_high);
    num_mul(&r->m, &r->a_difference, &r->b_difference);

    num_divide(&high, &low, &r->l, &base);
    num_add(&r->h_merged, &r->h, &high);
    num_add(&r->t, &low, &high);
    num_divide(&high, &low, &r->h, &base);
    num_add(&r->t, &r->t, &low);
    num_add(&r->t, &r->t, &high);
}

void ladder_scalar(num *r, const num *k, const num *n) {
    num negated, padding;
    num_sub(&negated, n, k);
    num_set(&padding, 3);
    num_mul(&padding, &padding, n);
    num_add(r, num_compare(k, &negated) < 0 ? k : &negated, &padding);
}

void ladder_step(point r[2], const curve *c, uint32_t bit) {
    curve_add(&r[!bit], c, &r[0], &r[1]);
    curve_add(&r[bit], c, &r[bit], &r[bit]);
}
