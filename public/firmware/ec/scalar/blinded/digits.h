/* What the blinded comb and window share: the recoded scalar, and the loop that adds one table
 * entry for each of its digits. */
#ifndef BLINDED_DIGITS_H
#define BLINDED_DIGITS_H

#include "../../inverse/euclid.h"
#include "../../point/affine_table.h"
#include "../signs.h"

#define DIGITS (2 * FE_BYTES)

/* Odd digits can only represent an odd number, so an even k is replaced by n - k. `negate` is then
 * FF. */
typedef struct {
    int8_t digits[DIGITS];
    uint8_t negate;
} recoded;

/* ±8 ± 4 ± 2 ± 1, from four sign bits. */
static inline int8_t digit_of(uint8_t bits) {
    return 2 * bits - 15;
}

/* r = digit·P. Entry i of the table serves the digits ±(2i + 1). */
static inline void load_entry(point *r, int8_t digit) {
    const uint8_t negate = (uint8_t)(digit >> 7);
    point_signed(r, &walk_table[(uint8_t)(digit ^ negate) >> 1], negate);
}

static inline void double_sum(uint8_t times) {
    while (times--) {
        jacobian_double(&walk_sum, &walk_sum);
    }
}

#define first_digit FIELD_SYMBOL(first_digit)
static NOT_INLINED void first_digit(int8_t digit) {
    load_entry(&walk_sum.xy, digit);
    jacobian_from_affine(&walk_sum, &walk_sum.xy);
}

/* Before the last digit, sum ± entry is an odd multiple below n, so the two are never equal. */
#define next_digit FIELD_SYMBOL(next_digit)
static NOT_INLINED void next_digit(int8_t digit, uint8_t doublings) {
    point entry;

    double_sum(doublings);
    load_entry(&entry, digit);
    jacobian_add(&walk_sum, &walk_sum, &entry);
}

/* For two scalars the last addition meets equal points and gives Z = 0. To stay constant time, this
 * always computes the doubling as well, and selects one result. */
#define last_digit FIELD_SYMBOL(last_digit)
static NOT_INLINED void last_digit(int8_t digit, uint8_t doublings) {
    point entry;
    jacobian twice;

    double_sum(doublings);
    load_entry(&entry, digit);
    jacobian_double(&twice, &walk_sum);
    jacobian_add(&walk_sum, &walk_sum, &entry);

    const uint8_t were_equal = fe_zero_mask(walk_sum.z);
    bytes_select(walk_sum.xy.x, twice.xy.x, were_equal);
    bytes_select(walk_sum.xy.y, twice.xy.y, were_equal);
    bytes_select(walk_sum.z, twice.z, were_equal);
}

#define to_affine FIELD_SYMBOL(to_affine)
static NOT_INLINED void to_affine(point *r, uint8_t negate, const fe blind) {
    fe inverse;

    fe_inv_blinded(inverse, walk_sum.z, blind);
    point_scale(r, &walk_sum.xy, inverse);
    point_signed(r, r, negate);
    point_decode(r, r);
}

#define walk_digits FIELD_SYMBOL(walk_digits)
static NOT_INLINED void walk_digits(point *r, const recoded *k, uint8_t doublings, const fe blind) {
    first_digit(k->digits[DIGITS - 1]);
    for (uint8_t i = DIGITS - 2; i > 0; i--) {
        next_digit(k->digits[i], doublings);
    }
    last_digit(k->digits[0], doublings);
    to_affine(r, k->negate, blind);
}

#endif
