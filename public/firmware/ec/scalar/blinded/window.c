/* The signed window method with w = 4. unit.c includes this file. */
#include "digits.h"

#define WINDOW_BITS 4

/* A window's digit is four neighbouring signs. */
#define recode_window FIELD_SYMBOL(recode_window)
static NOT_INLINED void recode_window(recoded *r, const number k) {
    number signs;

    r->negate = sign_bits(signs, k);
    for (uint8_t i = 0; i < FE_BYTES; i++) {
        r->digits[2 * i] = digit_of(signs[i] & 15);
        r->digits[2 * i + 1] = digit_of(signs[i] >> 4);
    }
}

/* Computes 3P, 5P, …, 15P, with their Z in z. Mixed addition needs 2P to be affine, so P is first
 * scaled to the Z of 2P, and that Z is treated as 1. The addition does not use the curve's a, so
 * the sums are correct once each Z is multiplied by the Z of 2P. */
#define odd_multiples FIELD_SYMBOL(odd_multiples)
static NOT_INLINED void odd_multiples(fe z[]) {
    jacobian twice;

    jacobian_from_affine(&walk_sum, &walk_table[0]);
    jacobian_double(&twice, &walk_sum);
    point_scale(&walk_sum.xy, &walk_sum.xy, twice.z);
    for (uint8_t i = 1; i < TABLE_POINTS; i++) {
        jacobian_add(&walk_sum, &walk_sum, &twice.xy);
        walk_table[i] = walk_sum.xy;
        fe_mul(z[i - 1], walk_sum.z, twice.z);
    }
}

/* The table depends on P alone, which is public. Its inversion is therefore not blinded: a trace of
 * a known number times `blind` would give `blind` away. */
#define window_table FIELD_SYMBOL(window_table)
static NOT_INLINED void window_table(const point *p) {
    fe z[TABLE_POINTS - 1];

    point_encode(&walk_table[0], p);
    odd_multiples(z);
    make_affine(&walk_table[1], z, TABLE_POINTS - 1);
}

void window_mul(point *r, const number k, const point *p, const fe blind) {
    recoded digits;

    recode_window(&digits, k);
    window_table(p);
    walk_digits(r, &digits, WINDOW_BITS, blind);
}
