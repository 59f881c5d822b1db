#include "comb_and_window.h"
#include "../../inverse/euclid.h"
#include "../signs.h"
#include "../../point/affine_table.h"

#define DIGITS (2 * FE_BYTES)
#define WINDOW_BITS 4

/* Odd digits sum to an odd number, so an even k gives way to n - k, and `negate` is then FF. */
typedef struct {
    int8_t digits[DIGITS];
    uint8_t negate;
} recoded;

/* ±8 ± 4 ± 2 ± 1, from four sign bits. */
static inline int8_t digit_of(uint8_t bits) {
    return 2 * bits - 15;
}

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

/* A comb's digit is one sign from each quarter of the scalar. */
#define recode_comb FIELD_SYMBOL(recode_comb)
static NOT_INLINED void recode_comb(recoded *r, const number k) {
    number signs;

    r->negate = sign_bits(signs, k);
    for (uint8_t i = 0; i < DIGITS; i++) {
        uint8_t bits = 0;
        for (uint8_t tooth = 4; tooth-- > 0;) {
            bits = 2 * bits + (signs[tooth * (FE_BYTES / 4)] & 1);
        }
        r->digits[i] = digit_of(bits);
        bytes_halve(signs, 0, NUMBER_WORDS);
    }
}

/* Entry i serves the digits ±(2i + 1). */
static inline void take_entry(point *r, int8_t digit) {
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
    take_entry(&walk_sum.xy, digit);
    jacobian_from_affine(&walk_sum, &walk_sum.xy);
}

/* Before the last digit, sum ± entry is an odd multiple below n, so the two are never equal. */
#define next_digit FIELD_SYMBOL(next_digit)
static NOT_INLINED void next_digit(int8_t digit, uint8_t doublings) {
    point entry;

    double_sum(doublings);
    take_entry(&entry, digit);
    jacobian_add(&walk_sum, &walk_sum, &entry);
}

/* For two scalars the last addition is a doubling, and gives Z = 0. So both are always computed. */
#define last_digit FIELD_SYMBOL(last_digit)
static NOT_INLINED void last_digit(int8_t digit, uint8_t doublings) {
    point entry;
    jacobian twice;

    double_sum(doublings);
    take_entry(&entry, digit);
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

#define comb_table FIELD_SYMBOL(comb_table)
static NOT_INLINED void comb_table(void) {
    for (uint8_t i = 0; i < TABLE_POINTS; i++) {
        point_from_flash(&walk_table[i], &curve_comb[i]);
    }
}

/* 3P, 5P, …, 15P, with their Z in z. Mixed addition needs 2P affine, so P is first scaled to the Z
 * of 2P, and that Z is taken for 1. The addition does not use the curve's a, so this holds but for
 * one factor in each Z. */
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

void comb_mul(point *r, const number k, const fe blind) {
    recoded digits;

    recode_comb(&digits, k);
    comb_table();
    walk_digits(r, &digits, 1, blind);
}

void window_mul(point *r, const number k, const point *p, const fe blind) {
    recoded digits;

    recode_window(&digits, k);
    window_table(p);
    walk_digits(r, &digits, WINDOW_BITS, blind);
}
